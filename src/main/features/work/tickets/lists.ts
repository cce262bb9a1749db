// Reads a ticket's visits and cranes. A ticket that is kept after its removal keeps them too.
import { sql, type Expression, type SqlBool } from 'kysely';
import type { CraneToInspect, TicketLists } from '#shared/work/tickets/tables.ts';
import { inOrder, type Visit } from '#shared/work/visits/visits.ts';
import type { Database } from '#main/db/open.ts';
import { among } from '#main/db/search.ts';

/** For a query on `service_tickets`: true if one of the ticket's rows in `visits` meets the condition. */
export function hasVisit(condition: Expression<SqlBool> = sql`true`): Expression<SqlBool> {
  return sql`exists (
    select 1 from visits indexed by visits_by_ticket
    where visits.ticket_id = service_tickets.id and not visits.is_void and ${condition}
  )`;
}

/** For a row of `visits` with its ticket. A ticket that is completed early keeps only its first day and those until then. */
export const IS_BOOKED = sql<SqlBool>`(
  status <> 'completed' or completed_at is null or day is null or day <= max(due_date, date(completed_at, 'localtime'))
)`;

/** By ticket, earliest first. A ticket with no rows is left out. */
export async function readVisitRows(
  db: Database,
  ticketIds: string[],
  { onlyBooked = false } = {},
): Promise<Map<string, Visit[]>> {
  const rows = await db
    .selectFrom('visits')
    .$if(onlyBooked, (visits) =>
      visits.where(
        sql<SqlBool>`(select ${IS_BOOKED} from service_tickets where service_tickets.id = ticket_id)`,
      ),
    )
    .select(['ticket_id', 'key as id', 'technician_id', 'day', 'start', 'minutes'])
    .where(among('ticket_id', ticketIds))
    .where('is_void', '=', 0)
    .orderBy('position')
    .execute();
  const visits = new Map<string, Visit[]>();
  for (const { ticket_id, ...visit } of rows.sort(inOrder))
    visits.set(ticket_id, [...(visits.get(ticket_id) ?? []), visit]);
  return visits;
}

function readCraneRows(db: Database, ticketId: string): Promise<CraneToInspect[]> {
  return db
    .selectFrom('ticket_cranes')
    .select(['equipment_id as id', 'template_id'])
    .where('ticket_id', '=', ticketId)
    .where('is_void', '=', 0)
    .orderBy('position')
    .execute();
}

export async function withLists<Ticket extends { id: string }>(
  db: Database,
  ticket: Ticket,
): Promise<Ticket & TicketLists> {
  const visits = (await readVisitRows(db, [ticket.id])).get(ticket.id) ?? null;
  const cranes = await readCraneRows(db, ticket.id);
  return { ...ticket, visits, cranes: cranes.length > 0 ? cranes : null };
}
