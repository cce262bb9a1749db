import { sql } from 'kysely';
import type { CallOutput } from '#shared/contract.ts';
import type { Round, Stop } from '#shared/inspection/inspections/calls.ts';
import { inspectionsTable } from '#shared/inspection/inspections/tables.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { equipmentTable } from '#shared/register/equipment/tables.ts';
import { ticketsTable } from '#shared/work/tickets/tables.ts';
import { crewOf, shareOf, visitsOf } from '#shared/work/visits/visits.ts';
import type { Database } from '#main/db/open.ts';
import { fromStored, selectRow, selectRows } from '#main/db/read-row.ts';
import { among, idsOf } from '#main/db/search.ts';
import { findSite } from '#main/features/register/customers/queries.ts';
import { survivors } from '#main/features/register/equipment/merged-cranes.ts';
import { namesOfUnits } from '#main/features/register/equipment/names.ts';
import { withLists } from '#main/features/work/tickets/lists.ts';
import { startedDrafts } from '../forms/drafts.ts';

/** The ticket's own list, and then any other crane that has been inspected or begun on it. */
export async function readRound(
  db: Database,
  ticketId: string,
  userId?: string,
): Promise<Round | null> {
  const row = await selectRow(db, ticketsTable, ticketId);
  if (row === null) return null;
  const ticket = await withLists(db, row);
  const survivorOf = await survivors(db);
  const inspections = await selectRows(
    db,
    inspectionsTable,
    sql`ticket_id = ${ticketId} and not is_amended`,
    'submitted_at desc',
  );
  const drafts = (await startedDrafts(db)).filter(
    ({ ticket_id, amends }) => ticket_id === ticketId && !amends,
  );

  const wanted = new Map<string, string>();
  const named = [
    ...(ticket.cranes ?? []),
    ...inspections
      .toReversed()
      .map(({ equipment_id, template_id }) => ({ id: equipment_id, template_id })),
    ...drafts.flatMap(({ crane_id, template_id }) =>
      crane_id ? { id: crane_id, template_id } : [],
    ),
  ];
  for (const { id, template_id } of named)
    if (!wanted.has(survivorOf(id))) wanted.set(survivorOf(id), template_id);

  // A crane that was moved to another site after it was inspected still belongs to this ticket.
  const cranes = new Map(
    (
      await db
        .selectFrom('equipment')
        .selectAll()
        .where(among('id', [...wanted.keys()]))
        .execute()
    ).map((crane) => [crane.id, crane]),
  );
  const templates = await db
    .selectFrom('form_templates')
    .select(['key', 'name'])
    .where(among('key', [...wanted.values()]))
    .execute();

  const crew = crewOf(visitsOf(ticket));
  const others = crew.includes(userId ?? '') ? crew.filter((person) => person !== userId) : [];
  const shares = new Map(
    others.flatMap((person) =>
      shareOf(ticket.cranes ?? [], crew, person).map(
        ({ id }) => [survivorOf(id), ticket.crew_names?.[person] ?? ''] as const,
      ),
    ),
  );

  const stops = [...wanted].flatMap(([id, listed]): Stop[] => {
    const crane = cranes.get(id);
    const isOfCrane = ({ equipment_id }: { equipment_id: string }): boolean =>
      survivorOf(equipment_id) === id;
    const own = inspections.filter(isOfCrane);
    const done = own.filter(({ result }) => result !== 'not_inspected');
    const draft = drafts.find(({ crane_id }) => survivorOf(crane_id ?? '') === id);
    const isGone = crane?.service_state === 'retired' || crane?.is_removed === 1;
    if (crane === undefined || (isGone && own.length === 0 && draft === undefined)) return [];
    const template_id = draft?.template_id ?? done[0]?.template_id ?? listed;
    return [
      {
        crane: fromStored(equipmentTable, crane),
        template_id,
        template_name: templates.find(({ key }) => key === template_id)?.name ?? '',
        // A real inspection replaces an earlier "could not inspect" record.
        inspections: done.length > 0 ? done : own.slice(0, 1),
        is_begun: draft !== undefined,
        share_of: shares.get(id) ?? null,
      },
    ];
  });
  const site = await findSite(db, ticket.site_id);
  return { ticket, site, stops };
}

export async function doubledInspections(
  db: Database,
  today: string,
): Promise<CallOutput<'inspections.doubled'>> {
  const { rows } = await sql<{ id: string; inspectors: string }>`
    select equipment_id as id, json_group_array(distinct inspector) as inspectors from inspections indexed by inspections_by_day
    where inspected_on >= ${shiftDate(today, -14)} and ticket_id is not null and not is_amended and result <> 'not_inspected'
    group by ticket_id, equipment_id, template_id having count(distinct user_id) > 1`.execute(db);
  const names = await namesOfUnits(db, idsOf(rows));
  return rows.map(({ id, inspectors }) => ({
    id,
    crane: names.get(id) ?? '',
    inspectors: JSON.parse(inspectors) as string[],
  }));
}
