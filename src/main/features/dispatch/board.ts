import { sql, type Expression, type SqlBool } from 'kysely';
import type { CallOutput, ParsedInput } from '../../../shared/contract.ts';
import type { BoardTicket, Queue } from '../../../shared/dispatch/calls.ts';
import { toPage, type Page } from '../../../shared/paging.ts';
import { searchFor } from '../../../shared/search.ts';
import { ticketProgress } from '../../../shared/tickets/progress.ts';
import type { Database } from '../../db/open.ts';
import { among, matching } from '../../db/search.ts';
import { unsentChangesOf } from '../../sync/overlay.ts';
import { listPeople } from './technicians.ts';

const PLACE_COLUMNS = ['customer_name', 'site_name', 'equipment_name', 'job_number'];
/** Unlike the id, it is in every index. */
const ROW_NUMBER = 'service_tickets.rowid';
const BY_URGENCY = sql`case priority when 'high' then 0 when 'medium' then 1 else 2 end`;

type Row = Omit<BoardTicket, 'progress' | 'is_unsent' | 'taken_from'> & {
  taken_from: string;
};

/** Spelled as the index of unfinished tickets spells it, which lets SQLite use that. */
const IS_UNFINISHED = sql`status <> 'completed' and service_tickets.deleted_at is null`;

export function isInQueue(queue: Queue, today: string): Expression<SqlBool> {
  switch (queue) {
    case 'unassigned':
      return sql`${IS_UNFINISHED}
        and (assigned_to is null or assigned_to in (select id from profiles where deactivated_at is not null))`;
    case 'undated':
      return sql`${IS_UNFINISHED} and due_date is null`;
    case 'overdue':
      return sql`${IS_UNFINISHED} and due_date < ${today}`;
    case 'refused':
      return sql`service_tickets.deleted_at is null
        and service_tickets.id in (select id from quickbase_refusals)`;
    case 'all':
      return sql`true`;
  }
}

type Filter = Pick<ParsedInput<'dispatch.queue'>, 'search' | 'priority'>;
const NO_FILTER: Filter = { search: '', priority: null };

function ticketsMatching(db: Database, { search, priority }: Filter) {
  return db
    .selectFrom('service_tickets')
    .leftJoin('jobs', 'jobs.id', 'service_tickets.job_id')
    .leftJoin('profiles', 'profiles.id', 'service_tickets.assigned_to')
    .where('service_tickets.deleted_at', 'is', null)
    .where('service_tickets.is_removed', '=', 0)
    .$if(priority !== null, (query) => query.where('priority', '=', priority ?? 'medium'))
    .where(matching(search, ['ticket_number', 'title', 'full_name', ...PLACE_COLUMNS]));
}

export const OUTSIDE_ASSIGNEE = sql<string | null>`iif(
  assigned_to is null and not exists (
    select 1 from profiles where quickbase_employee_id = assigned_employee_id collate nocase
  ),
  assigned_employee_id,
  null
)`;

const REFUSAL = sql<string | null>`(
  select cause from quickbase_refusals where quickbase_refusals.id = service_tickets.id
)`;

const SHOWN = [
  'service_tickets.id',
  'service_tickets.version',
  'ticket_number',
  'title',
  'priority',
  'status',
  'due_date',
  'assigned_to',
  'dispatched_at',
  'taken_from',
  OUTSIDE_ASSIGNEE.as('outside_assignee'),
  REFUSAL.as('quickbase_refusal'),
  sql<string>`concat_ws(', ', ${sql.join(PLACE_COLUMNS.map((column) => sql.ref(column)))})`.as(
    'place',
  ),
] as const;

export async function readBoard(
  db: Database,
  { range, only_on_the_clock, from, to, ...filter }: ParsedInput<'dispatch.board'>,
): Promise<CallOutput<'dispatch.board'>> {
  const groups = await db
    // On its own, SQLite reads the days by their index, and leaves out joins that no search needs.
    .with(
      (cte) => cte('due').materialized(),
      () =>
        ticketsMatching(db, filter)
          .select(['assigned_to', sql.ref(ROW_NUMBER).as('row')])
          .where((ticket) => ticket.between('due_date', range.start, range.end)),
    )
    .selectFrom('due')
    .select(['assigned_to', sql<string>`json_group_array(row)`.as('rows')])
    .groupBy('assigned_to')
    .execute();
  const rowsOf = new Map(
    groups.map(({ assigned_to, rows }) => [assigned_to, JSON.parse(rows) as number[]]),
  );

  // The lanes that a search does not find stay, so that what it found can be given to them.
  const isMatch = searchFor(filter.search);
  const lanes = (await listPeople(db))
    .filter(({ id, is_active, on_the_clock }) =>
      only_on_the_clock ? on_the_clock !== null : is_active || rowsOf.has(id),
    )
    .map(({ id, name }) => ({
      id,
      count: rowsOf.get(id)?.length ?? 0,
      isFound: rowsOf.has(id) || isMatch(name),
    }))
    .sort((left, right) => Number(right.isFound) - Number(left.isFound));

  const wanted = lanes.slice(from, to).flatMap(({ id }) => rowsOf.get(id) ?? []);
  const rows = await ticketsMatching(db, NO_FILTER)
    .select(SHOWN)
    .where(among(ROW_NUMBER, wanted))
    .orderBy(BY_URGENCY)
    .orderBy('ticket_number')
    .execute();
  return { range, lanes, tickets: await withStates(db, rows) };
}

export async function ticketsInQueue(
  db: Database,
  { queue, today, limit, ...filter }: ParsedInput<'dispatch.queue'>,
): Promise<Page<BoardTicket>> {
  const found = ticketsMatching(db, filter)
    .select(SHOWN)
    .where(isInQueue(queue, today))
    .limit(limit + 1);
  const ordered =
    queue === 'all'
      ? found.orderBy('due_date', 'desc')
      : found.orderBy('due_date').orderBy(BY_URGENCY).orderBy('ticket_number');
  return toPage(await withStates(db, await ordered.execute()), limit);
}

export async function readBoardTicket(db: Database, id: string): Promise<BoardTicket | null> {
  const rows = await ticketsMatching(db, NO_FILTER)
    .select(SHOWN)
    .where('service_tickets.id', '=', id)
    .execute();
  return (await withStates(db, rows))[0] ?? null;
}

async function withStates(db: Database, rows: Row[]): Promise<BoardTicket[]> {
  const assignedIds = rows.flatMap((ticket) => (ticket.assigned_to === null ? [] : ticket.id));
  const cards = await db
    .selectFrom('time_cards')
    .select(['ticket_id', 'user_id', 'clock_out'])
    .where(among('user_id', [...new Set(rows.flatMap((ticket) => ticket.assigned_to ?? []))]))
    .where(among('ticket_id', assignedIds))
    .where('voided_at', 'is', null)
    .execute();
  const forms = await db
    .selectFrom('form_submissions')
    .select(['ticket_id', 'user_id', 'template_kind'])
    .where(among('ticket_id', assignedIds))
    .execute();
  const unsent = await unsentChangesOf(
    db,
    rows.map(({ id }) => id),
  );

  const byTicketAndUser = (work: { ticket_id: string | null; user_id: string }): string =>
    `${work.ticket_id} ${work.user_id}`;
  const cardsOf = Map.groupBy(cards, byTicketAndUser);
  const formsOf = Map.groupBy(forms, byTicketAndUser);
  const unsentIds = new Set(unsent.map(({ row_id }) => row_id));

  return rows.map((ticket) => {
    const key = `${ticket.id} ${ticket.assigned_to}`;
    return {
      ...ticket,
      taken_from: JSON.parse(ticket.taken_from) as string[],
      progress: ticketProgress(cardsOf.get(key) ?? [], formsOf.get(key) ?? []),
      is_unsent: unsentIds.has(ticket.id),
    };
  });
}
