import { sql, type Expression, type SqlBool } from 'kysely';
import type { ParsedInput } from '#shared/contract.ts';
import { toPage, type Page } from '#shared/platform/paging.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { siteLabel } from '#shared/register/customers/tables.ts';
import { craneName } from '#shared/register/equipment/identity.ts';
import type { Crane } from '#shared/register/equipment/tables.ts';
import {
  DUE_LABELS,
  MONTHS_SHOWN,
  type DueEntry,
  type DueState,
} from '#shared/sales/contracts/calls.ts';
import { dueDateIn, monthsFrom } from '#shared/sales/contracts/due-dates.ts';
import {
  contractsTable,
  duesTable,
  schedulesTable,
  type Due,
} from '#shared/sales/contracts/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';
import { among, idsOf, matching } from '#main/db/search.ts';
import { ordering } from '#main/db/sort.ts';
import type { Query } from '#main/features/feature.ts';
import { BY_NUMBER } from '#main/features/inspection/crane-status/queries.ts';
import { survivors } from '#main/features/register/equipment/merged-cranes.ts';
import { UNIT_NAME } from '#main/features/register/equipment/names.ts';
import { templateNames } from './queries.ts';

const SORT_KEYS = { crane: UNIT_NAME, site: sql`customer_name || ', ' || sites.name` };

/** Must match the text of its index, or SQLite will not use the index. */
const IS_UNMET = sql`inspection_id is null and skip_reason is null`;

/** True for a row of `equipment` with an overdue inspection. An idle crane does not count. */
export function isOverdueCrane(today: string): Expression<SqlBool> {
  return sql`service_state = 'active' and equipment.id in (select equipment_id from dues where ${IS_UNMET} and due_on < ${today})`;
}

export const readGrid: Query<'dues.grid'> = async (db, input) => {
  const { items: cranes, hasMore } = await cranesShown(db, input);
  const months = monthsFrom(input.first_month, MONTHS_SHOWN);
  const [start, end] = [`${input.first_month}-01`, `${months.at(-1)}-31`];
  const isShown = among('equipment_id', idsOf(cranes));

  const dues = [
    ...(await selectRows(db, duesTable, sql`${isShown} and due_on between ${start} and ${end}`)),
    ...(await selectRows(db, duesTable, sql`${isShown} and ${IS_UNMET} and due_on < ${start}`)),
  ];
  const inspections = await db
    .selectFrom('inspections')
    .select(['id', 'equipment_id', 'template_name', 'inspected_on'])
    .where(
      sql<SqlBool>`${isShown} and inspected_on between ${start} and ${end} and not is_amended and result <> 'not_inspected'`,
    )
    .execute();
  const [duesOf, inspectionsOf] = [
    Map.groupBy(dues, (due) => due.equipment_id),
    Map.groupBy(inspections, (one) => one.equipment_id),
  ];
  const nameOf = await templateNames(db);
  const stateOf = await dueStates(db, dues, input.today);
  const comingFor = await comingDates(
    db,
    cranes,
    months.filter((month) => month >= input.today.slice(0, 7)),
  );
  const blank = { due_id: null, ticket_id: null, record_id: null, note: null };

  const items = cranes.map((crane) => {
    const own = duesOf.get(crane.id) ?? [];
    const isMade = (template: string, date: string): boolean =>
      own.some(
        (due) => due.template_id === template && due.due_on.slice(0, 7) === date.slice(0, 7),
      );
    const entries: DueEntry[] = [
      ...own.flatMap((due) => {
        const state = stateOf(due);
        if (crane.service_state === 'idle' && state !== 'done' && state !== 'skipped') return [];
        const note =
          due.skip_reason && [due.skip_reason, due.skipped_by].filter(Boolean).join(', by ');
        const links = {
          due_id: due.id,
          ticket_id: due.ticket_id,
          record_id: due.inspection_id ?? due.not_inspected_id,
        };
        return { ...links, state, note, template_name: nameOf(due.template_id), date: due.due_on };
      }),
      ...(inspectionsOf.get(crane.id) ?? [])
        .filter(({ id }) => !own.some((due) => due.inspection_id === id))
        .map(({ id, template_name, inspected_on }) => ({
          ...blank,
          state: 'done' as const,
          template_name,
          date: inspected_on,
          record_id: id,
        })),
      ...comingFor(crane)
        .filter(({ template_id, date }) => !isMade(template_id, date))
        .map(({ template_id, date }) => ({
          ...blank,
          state: 'due' as const,
          template_name: nameOf(template_id),
          date,
        })),
    ];
    const order = Object.keys(DUE_LABELS);
    entries.sort((left, right) => order.indexOf(left.state) - order.indexOf(right.state));
    const byMonth = Map.groupBy(entries, ({ date }) => (date < start ? '' : date.slice(0, 7)));
    return {
      id: crane.id,
      name: craneName(crane),
      place: crane.place,
      cells: ['', ...months].map((month) => byMonth.get(month) ?? []),
    };
  });
  return { items, hasMore };
};

type Shown = Pick<Crane, 'id' | 'site_id' | 'unit_number' | 'name' | 'service_state'> & {
  place: string;
};

async function cranesShown(
  db: Database,
  { customer_id, site_id, only_overdue, today, search, sort, limit }: ParsedInput<'dues.grid'>,
): Promise<Page<Shown>> {
  const rows = await db
    .selectFrom('equipment')
    .innerJoin('sites', 'sites.id', 'equipment.site_id')
    .select([
      'equipment.id',
      'site_id',
      'unit_number',
      'equipment.name',
      'service_state',
      'sites.name as site',
      'customer_name',
    ])
    .where(
      sql<SqlBool>`kind = 'crane' and equipment.merged_into is null and deleted_at is null and is_active and service_state <> 'retired'`,
    )
    .$if(customer_id !== null, (cranes) => cranes.where('customer_id', '=', customer_id ?? ''))
    .$if(site_id !== null, (cranes) => cranes.where('site_id', '=', site_id))
    .$if(only_overdue, (cranes) => cranes.where(isOverdueCrane(today)))
    .where(matching(search, ['unit_number', 'equipment.name', 'sites.name', 'customer_name']))
    .orderBy(
      ordering(
        sort,
        SORT_KEYS,
        sql`customer_name collate nocase, sites.name collate nocase, ${BY_NUMBER}`,
      ),
    )
    .limit(limit + 1)
    .execute();
  return toPage(
    rows.map((row) => ({
      ...row,
      place: siteLabel({ name: row.site, customer_name: row.customer_name }),
    })),
    limit,
  );
}

/** A due inspection counts as scheduled once its ticket is assigned. */
async function dueStates(
  db: Database,
  dues: Due[],
  today: string,
): Promise<(due: Due) => DueState> {
  const ids = new Set(dues.flatMap((due) => (due.inspection_id === null && due.ticket_id) || []));
  const staffed = await db
    .selectFrom('ticket_cranes')
    .innerJoin('service_tickets', 'service_tickets.id', 'ticket_id')
    .select(['ticket_id', 'equipment_id'])
    .where(among('ticket_id', [...ids]))
    .where('is_void', '=', 0)
    .where('assigned_to', 'is not', null)
    .where('status', '<>', 'completed')
    .where('deleted_at', 'is', null)
    .execute();
  const listed = new Set(
    staffed.map(({ ticket_id, equipment_id }) => `${ticket_id} ${equipment_id}`),
  );
  return (due) => {
    if (due.inspection_id !== null) return 'done';
    if (due.skip_reason !== null) return 'skipped';
    if (due.not_inspected_id !== null) return 'not_inspected';
    if (due.due_on < today) return 'overdue';
    return listed.has(`${due.ticket_id} ${due.equipment_id}`) ? 'scheduled' : 'due';
  };
}

/**
 * The dues that the schedules will create in those months.
 * The server has this rule too, as `private.run_schedule`. dues-agreement.test.ts checks that they agree.
 */
async function comingDates(
  db: Database,
  cranes: Shown[],
  months: string[],
): Promise<(crane: Shown) => { template_id: string; date: string }[]> {
  const sites = [...new Set(cranes.flatMap(({ site_id }) => site_id ?? []))];
  const schedules = await selectRows(
    db,
    schedulesTable,
    sql`${among('site_id', sites)} and not is_stopped`,
  );
  const contracts = await selectRows(
    db,
    contractsTable,
    among(
      'id',
      schedules.map(({ contract_id }) => contract_id),
    ),
  );
  const survivorOf = await survivors(db);
  const dated = schedules.map((schedule) => {
    const term = contracts.find(({ id }) => id === schedule.contract_id);
    const dates = months
      .flatMap((month) => dueDateIn(schedule, month) ?? [])
      .filter((date) => term && date >= term.starts_on && date <= (term.ends_on ?? date));
    return {
      ...schedule,
      cranes: schedule.cranes?.map(survivorOf),
      dates,
      lead: term?.lead_days ?? 0,
    };
  });
  const keyOf = (due: { template_id: string; date: string }): string =>
    due.template_id + due.date.slice(0, 7);
  return ({ id, site_id, service_state }) =>
    dated
      .filter(
        (schedule) =>
          service_state === 'active' &&
          schedule.site_id === site_id &&
          (schedule.cranes?.includes(id) ?? true),
      )
      .flatMap(({ template_id, dates, lead }) =>
        dates.map((date) => ({ template_id, date, createdOn: shiftDate(date, -lead) })),
      )
      // If two schedules ask for the same inspection in one month, only the first to be created counts.
      .sort((one, other) => one.createdOn.localeCompare(other.createdOn))
      .filter((due, index, all) => index === all.findIndex((first) => keyOf(first) === keyOf(due)));
}
