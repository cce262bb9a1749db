// Today's DVIR, or today's JSA of the same site, serves for the next ticket too.
import { sql } from 'kysely';
import { InvalidError } from '#shared/platform/errors.ts';
import { localDate, shiftDate, systemZone } from '#shared/platform/wall-time.ts';
import { sharedStepsTable } from '#shared/work/tickets/tables.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import type { Database } from '#main/db/open.ts';
import { findRow, getRow } from '#main/db/rows.ts';
import type { Command } from '#main/features/platform/accounts/author.ts';

interface Step {
  submission_id: string;
  kind: 'jsa' | 'dvir';
  form_date: string;
  place: string | null;
}

/** Two tickets are at one place if they share a registered site, or else a job. */
export function placeKeyOf({
  site_id,
  job_id,
}: {
  site_id: string | null;
  job_id: string | null;
}): string | null {
  return site_id ?? job_id;
}

/** Latest first. */
export async function stepsOfToday(db: Database, userId: string, now: Date): Promise<Step[]> {
  const today = localDate(now, systemZone());
  const { rows } = await sql<Step>`
    select submission_id, template_kind as kind, form_date, coalesce(ticket.site_id, ticket.job_id) as place
    from (
      select id as submission_id, template_kind, form_date, ticket_id from form_submissions
      where user_id = ${userId} and submitted_at >= ${shiftDate(today, -1)} and form_date = ${today} and template_kind in ('jsa', 'dvir')
      union select submission_id, template_kind, form_date, ticket_id from shared_steps where user_id = ${userId} and form_date = ${today}
    ) left join service_tickets as ticket on ticket.id = ticket_id
    order by submission_id desc`.execute(db);
  return rows;
}

export function stepsFor(place: string | null, steps: Step[]): Step[] {
  return steps.filter((step) => step.kind === 'dvir' || (place !== null && step.place === place));
}

export const attachForm: Command<'tickets.attach'> = async (
  { db, userId, now, record },
  { id: ticket_id, submission_id },
) => {
  const id = mirroredId(submission_id, `${ticket_id} ${userId}`);
  if (await findRow(db, 'shared_steps', id)) return;
  const ticket = await getRow(db, 'service_tickets', ticket_id, 'ticket');
  const step = stepsFor(placeKeyOf(ticket), await stepsOfToday(db, userId, now)).find(
    (one) => one.submission_id === submission_id,
  );
  if (step === undefined)
    throw new InvalidError("Only today's DVIR, or today's JSA of this site, can be used.");

  await record({
    kind: 'submission.attach',
    table: sharedStepsTable,
    rowId: id,
    baseVersion: 0,
    fields: { ticket_id, submission_id },
    derived: {
      id,
      version: 0,
      user_id: userId,
      template_kind: step.kind,
      form_date: step.form_date,
    },
    after: [submission_id],
    summary: {
      title: `Use today's ${step.kind.toUpperCase()}`,
      details: [{ label: 'Ticket', value: ticketLabel(ticket) }],
    },
  });
};
