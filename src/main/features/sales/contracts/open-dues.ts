// The dues that are still to be done.
import { sql, type SqlBool } from 'kysely';
import type { Database } from '#main/db/open.ts';
import { among } from '#main/db/search.ts';

/** Its first two conditions must match the text of their index, or SQLite will not use the index. */
export const IS_OPEN = sql<SqlBool>`inspection_id is null and skip_reason is null and not is_withdrawn`;

/** The ticket of a row of `dues`, if that can be worked and lists the crane. */
export const LIVE_TICKET = sql`
  service_tickets as ticket
  cross join ticket_cranes as listed on listed.ticket_id = ticket.id and not listed.is_void
  cross join equipment as unit on unit.id = listed.equipment_id
  where ticket.id = dues.ticket_id and ticket.status <> 'completed' and ticket.deleted_at is null
    and unit.site_id = ticket.site_id and listed.equipment_id in (
      select dues.equipment_id union all select id from equipment where merged_into = dues.equipment_id
    )`;

/** The server has this rule too, as `private.is_on_live_ticket`. The simulated year checks that they agree. */
export const NEEDS_TICKET = sql<SqlBool>`${IS_OPEN} and not exists (select 1 from ${LIVE_TICKET})`;

/** By ticket, the earliest date on which a contract asks for something that is still to be done on it. */
export async function datesNeeded(db: Database, ticketIds: string[]): Promise<Map<string, string>> {
  const { rows } = await sql<{ ticket_id: string; due_on: string }>`
    select ticket_id, min(due_on) as due_on from dues indexed by dues_by_ticket
    where ${among('ticket_id', ticketIds)} and ${IS_OPEN} and exists (select 1 from ${LIVE_TICKET})
    group by ticket_id`.execute(db);
  return new Map(rows.map(({ ticket_id, due_on }) => [ticket_id, due_on]));
}
