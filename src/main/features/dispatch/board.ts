import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { ParsedInput } from '../../../shared/contract.ts';
import type { BoardTicket, Queue } from '../../../shared/dispatch/calls.ts';
import { toPage, type Page } from '../../../shared/paging.ts';
import { ticketProgress } from '../../../shared/tickets/progress.ts';
import type { DateRange } from '../../../shared/time/date-range.ts';
import type { Database } from '../../db/open.ts';
import { among, matching } from '../../db/search.ts';
import type { Tables } from '../../db/tables.ts';
import { UNSENT_STATES } from '../../sync/tables.ts';
import { cardsOnTickets } from '../time-cards/queries.ts';

const PLACE_COLUMNS = ['customer_name', 'site_name', 'equipment_name', 'job_number'];
const BY_URGENCY = sql`case priority when 'high' then 0 when 'medium' then 1 else 2 end`;

type Row = Omit<BoardTicket, 'progress' | 'is_unsent'> & { import_id: string | null };

/** Spelled as the index of unfinished tickets spells it, which lets SQLite use that. */
const IS_UNFINISHED = sql`status <> 'completed' and service_tickets.deleted_at is null`;

export function isInQueue(queue: Queue, today: string): Expression<SqlBool> {
  switch (queue) {
    case 'unassigned':
      return sql`${IS_UNFINISHED} and assigned_to is null`;
    case 'undated':
      return sql`${IS_UNFINISHED} and due_date is null`;
    case 'overdue':
      return sql`${IS_UNFINISHED} and due_date < ${today}`;
    case 'all':
      return sql`true`;
  }
}

function tickets(db: Database): SelectQueryBuilder<Tables, 'service_tickets', Row> {
  const place = sql.join(PLACE_COLUMNS.map((column) => sql.ref(column)));
  return db
    .selectFrom('service_tickets')
    .leftJoin('jobs', 'jobs.id', 'service_tickets.job_id')
    .select([
      'service_tickets.id',
      'service_tickets.version',
      'service_tickets.import_id',
      'ticket_number',
      'title',
      'priority',
      'status',
      'due_date',
      'assigned_to',
      'dispatched_at',
      sql<string>`concat_ws(', ', ${place})`.as('place'),
    ])
    .where('service_tickets.deleted_at', 'is', null)
    .where('service_tickets.is_removed', '=', 0) as SelectQueryBuilder<
    Tables,
    'service_tickets',
    Row
  >;
}

export async function ticketsDue(db: Database, { start, end }: DateRange): Promise<BoardTicket[]> {
  const rows = await tickets(db)
    .where((ticket) => ticket.between('due_date', start, end))
    .where('assigned_to', 'is not', null)
    .orderBy(BY_URGENCY)
    .orderBy('ticket_number')
    .execute();
  return withStates(db, rows);
}

export async function ticketsInQueue(
  db: Database,
  { queue, today, search, priority, limit }: ParsedInput<'dispatch.queue'>,
): Promise<Page<BoardTicket>> {
  const found = tickets(db)
    .where(isInQueue(queue, today))
    .$if(priority !== null, (query) => query.where('priority', '=', priority ?? 'medium'))
    .where(matching(search, ['ticket_number', 'title', ...PLACE_COLUMNS]))
    .limit(limit + 1);
  const ordered =
    queue === 'all'
      ? found.orderBy('due_date', 'desc')
      : found.orderBy('due_date').orderBy(BY_URGENCY).orderBy('ticket_number');
  return toPage(await withStates(db, await ordered.execute()), limit);
}

async function withStates(db: Database, rows: Row[]): Promise<BoardTicket[]> {
  const assignedIds = rows.flatMap((ticket) => (ticket.assigned_to === null ? [] : ticket.id));
  const cards = await cardsOnTickets(db, assignedIds)
    .select(['ticket_id', 'user_id', 'clock_out'])
    .execute();
  const forms = await db
    .selectFrom('form_submissions')
    .select(['ticket_id', 'user_id', 'template_kind'])
    .where(among('ticket_id', assignedIds))
    .execute();
  const unsent = await db
    .selectFrom('outbox')
    .select('row_id')
    .where('state', 'in', UNSENT_STATES)
    .execute();

  const byTicketAndUser = (work: { ticket_id: string | null; user_id: string }): string =>
    `${work.ticket_id} ${work.user_id}`;
  const cardsOf = Map.groupBy(cards, byTicketAndUser);
  const formsOf = Map.groupBy(forms, byTicketAndUser);
  const unsentIds = new Set<string | null>(unsent.map(({ row_id }) => row_id));

  return rows.map((ticket) => {
    const key = `${ticket.id} ${ticket.assigned_to}`;
    return {
      ...ticket,
      progress: ticketProgress(cardsOf.get(key) ?? [], formsOf.get(key) ?? []),
      is_unsent: unsentIds.has(ticket.id) || unsentIds.has(ticket.import_id),
    };
  });
}
