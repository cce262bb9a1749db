// The model's rules for dispatch, timesheets and defects.
import { hash } from 'node:crypto';
import type { Records, Verdict, WireOperation } from './records.ts';

type Fields = WireOperation['fields'];

export function judgeOffice(
  records: Records,
  { userId, isAllowed }: { userId: string; isAllowed: boolean },
  { kind, row_id, device_id, fields }: WireOperation,
  version: number,
): Verdict {
  const { tickets, jobs, cards, marks, defects } = records;
  if (kind === 'timesheet.sign_off') {
    marks.set(row_id, { user_id: userId, kind: 'sign_off', made_by: userId });
    return 'applied';
  }
  if (!records.isUpdated && /^(yard|winch)/.test(kind)) return 'unsupported';
  if (!isAllowed) return 'refused';

  const [ticket, job, card, defect] = [
    tickets.get(row_id),
    jobs.get(row_id),
    cards.get(row_id),
    defects.get(row_id),
  ];
  switch (kind) {
    case 'ticket.create':
      if (fields.job_id && !jobs.has(fields.job_id as string)) return 'refused';
      addTicket(records, row_id, fields);
      break;
    case 'ticket.update':
      if (!ticket) return 'refused';
      if (fields.yard_id && !records.isUpdated) return 'unsupported';
      if (ticket.isDeleted || (fields.yard_id && !records.yards.has(fields.yard_id)))
        return 'refused';
      if ('yard_id' in fields) records.ticketYards.set(row_id, fields.yard_id);
      if ('assigned_to' in fields) ticket.assignee = fields.assigned_to ?? undefined;
      ticket.title = fields.title ?? ticket.title;
      break;
    case 'import.batch':
      for (const row of fields.tickets as Fields[]) {
        const isInUse = [...tickets.values()].some(
          ({ number, isDeleted }) => number === row.ticket_number && !isDeleted,
        );
        if (!isInUse) addTicket(records, row.id as string, row);
      }
      break;
    case 'job.create':
      if (!job) jobs.set(row_id, { name: fields.job_name });
      break;
    case 'job.update':
      if (!job) return 'refused';
      job.name = fields.job_name;
      break;
    case 'yard.create':
      records.yards.add(row_id);
      break;
    case 'winch.create':
    case 'winch.update':
      if (!records.yards.has(fields.yard_id)) return 'refused';
      if (kind === 'winch.update' && !records.winchYards.has(row_id)) return 'refused';
      if (kind === 'winch.update' || !records.winchYards.has(row_id))
        records.winchYards.set(row_id, fields.yard_id);
      break;
    case 'clash.dismiss':
      break;
    case 'time_card.correct':
      if (!card) return 'refused';
      card.isLinked ||= tickets.has(card.ticketId!);
      if (fields.notes === card.notes.at(-1)) break;
      card.notes.push(fields.notes);
      if (card.userId !== userId) card.corrections.push({ version, device_id });
      break;
    case 'time_card.enter':
      if (!card)
        cards.set(row_id, {
          userId: fields.user_id as string,
          ticketId: null,
          isLinked: true,
          hasSeenQuickBaseSync: false,
          clockIn: fields.clock_in,
          clockOut: fields.clock_out,
          breakMinutes: fields.break_minutes,
          notes: [fields.notes],
          corrections: [],
        });
      break;
    case 'timesheet.approve':
      marks.set(row_id, { user_id: fields.user_id, kind: 'approval', made_by: userId });
      break;
    case 'defect.certify':
      if (defect?.status !== 'open') return 'refused';
      defect.status = fields.status;
      break;
    case 'defect.link':
      if (!defect) return 'refused';
      defect.ticket_id = fields.ticket_id;
      break;
    default:
      throw new Error(`The model has no rule for ${kind}.`);
  }
  return 'applied';
}

function addTicket({ tickets, register }: Records, id: string, fields: Fields) {
  if (tickets.has(id)) return;
  if (fields.site_id) register.ticketSites.set(id, fields.site_id as string);
  tickets.set(id, {
    number: fields.ticket_number,
    title: fields.title,
    assignee: fields.assigned_to ?? undefined,
    isCompleted: false,
    isDeleted: false,
  });
}

export function readOutDefects({ defects, reviews }: Records, { row_id, fields }: WireOperation) {
  for (const [line, answer] of Object.entries(fields.answers as Record<string, Fields>)) {
    for (const { id, status } of (answer.defects ?? []) as Fields[])
      reviews.add(`${row_id} ${id} ${status}`);
    if (answer.status !== 'Unsatisfactory') continue;
    defects.set(derivedIdOf(row_id, line), {
      description: answer.description,
      status: 'open',
      ticket_id: null,
    });
  }
}

/** Of a row that two things name: a form and its line, or a person and a day. */
export function derivedIdOf(owner: string, part: string) {
  const hex = hash('md5', `${owner}#${part}`);
  return [
    hex.slice(0, 8),
    hex.slice(8, 12),
    `8${hex.slice(13, 16)}`,
    `8${hex.slice(17, 20)}`,
    hex.slice(20),
  ].join('-');
}
