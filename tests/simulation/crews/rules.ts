// The model's rules for crews, leave and the two desks.
import type { Account, Records, Verdict, WireOperation } from '../records.ts';
import { withFirstDay, withLead, withParts, type Parts } from './plans.ts';
import { isOnCrew, type OfficeRole, type Plan, type Roster } from './records.ts';

const DESK_OF: Partial<Record<string, OfficeRole>> = {
  'ticket.create': 'dispatch',
  'ticket.update': 'dispatch',
  'leave.set': 'payroll',
  'timesheet.approve': 'payroll',
  'payroll.issue': 'payroll',
};

export function hasDeskFor({ isActive, desk }: Account, kind: string) {
  return isActive && desk !== undefined && desk === DESK_OF[kind];
}

/** Undefined for an operation that the office story's rules are to judge. */
export function judgeCrewWork(
  records: Records,
  operation: WireOperation,
  userId: string,
): Verdict | undefined {
  const { roster, users } = records;
  const { kind, row_id, fields } = operation;
  const plan = roster.plans.get(kind === 'time_card.create' ? `${fields.ticket_id}` : row_id);
  if (kind === 'time_card.create' && plan && !isOnCrew(plan, userId))
    roster.races.push('a card arrives from outside the crew');

  const isReplanning = kind === 'ticket.update' && plan !== undefined;
  if (!isReplanning && kind !== 'leave.set' && kind !== 'payroll.issue') return undefined;
  if (!hasDeskFor(users.get(userId)!, kind)) {
    roster.races.push(`${kind} is refused for want of the desk`);
    return 'refused';
  }
  if (isReplanning) changePlan(records, operation);
  if (kind === 'leave.set') setLeave(roster, operation);
  return 'applied';
}

/** QuickBase knows only the lead, and has just had its say on who that is. */
export function followQuickBase({ roster: { plans, races }, tickets }: Records) {
  for (const [id, plan] of plans) {
    const lead = (tickets.get(id)!.assignee ?? null) as Plan['lead'];
    if (lead === plan.lead) continue;
    plans.set(id, withLead(plan, lead));
    if (plan.visits) races.push("QuickBase changes a crew's lead");
  }
}

/** Those that a person may read while they are active. Either desk reads them all. */
export function ticketsOf({ users, tickets, roster }: Records, userId: string) {
  const { isAdmin, desk } = users.get(userId)!;
  return [...tickets].filter(([id, { assignee, isDeleted }]) => {
    const plan = roster.plans.get(id);
    return isAdmin || desk || (!isDeleted && (plan ? isOnCrew(plan, userId) : assignee === userId));
  });
}

function changePlan({ roster: { plans }, tickets }: Records, { row_id, fields }: WireOperation) {
  let plan = withParts(row_id, plans.get(row_id)!, (fields.parts ?? {}) as Parts);
  if ('assigned_to' in fields) plan = withLead(plan, fields.assigned_to as Plan['lead']);
  if ('due_date' in fields) plan = withFirstDay(plan, fields.due_date as string);
  plans.set(row_id, plan);
  tickets.get(row_id)!.assignee = plan.lead ?? undefined;
}

function setLeave({ leave, races }: Roster, { fields, device_id }: WireOperation) {
  const key = `${fields.user_id} ${fields.day}`;
  if (leave.has(key) && leave.get(key)!.setBy !== device_id)
    races.push("leave replaces another device's");
  leave.set(key, { kind: fields.kind, minutes: fields.minutes as number, setBy: device_id });
}
