import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { registerKey, type CranePlan, type Register } from '#shared/office/import/cranes.ts';
import type { EditedTable } from '#shared/platform/crud/calls.ts';
import { customersTable, sitesTable } from '#shared/register/customers/tables.ts';
import { equipmentTable, hoistsTable } from '#shared/register/equipment/tables.ts';
import type { Database } from '#main/db/open.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import { newRow, referencesIn, type Creation } from '#main/features/platform/crud/changes.ts';
import { together, type Change } from '#main/sync/change.ts';

const CRANES_PER_BATCH = 100;

export async function readRegister(db: Database): Promise<Register> {
  const { rows } = await sql<{
    id: string;
    parent_id: string | null;
    name: string;
    merged_into: string | null;
  }>`
    select id, null as parent_id, name, merged_into from customers
    union all select id, customer_id, name, merged_into from sites
    union all select id, site_id, unit_number, merged_into from equipment where site_id is not null and deleted_at is null
    order by merged_into desc`.execute(db);
  return {
    ids: new Map(
      rows.map(({ id, parent_id, name, merged_into }) => [
        registerKey(parent_id, name),
        merged_into ?? id,
      ]),
    ),
    craneIds: new Set(rows.map(({ id }) => id)),
  };
}

/** The server skips rows that another desk has already imported from the same file. */
export async function commitRegister(
  author: Author,
  fileName: string,
  { customers, sites, cranes }: CranePlan,
): Promise<void> {
  const creation = (table: EditedTable, { id, entry }: Creation): Change => ({
    ...newRow(author, table, id, entry),
    kind: table.editing.create,
    after: referencesIn(table, entry),
    summary: {
      title: '',
      details:
        table === equipmentTable ? [{ label: 'Crane', value: String(entry.unit_number) }] : [],
    },
  });
  const groups = [
    ...customers.map((customer) => [creation(customersTable, customer)]),
    ...sites.map((site) => [creation(sitesTable, site)]),
    ...cranes.map((crane) => [
      creation(equipmentTable, crane),
      ...crane.hoists.map((hoist) => creation(hoistsTable, hoist)),
    ]),
  ];

  for (let start = 0; start < groups.length; start += CRANES_PER_BATCH) {
    const [first, ...rest] = groups.slice(start, start + CRANES_PER_BATCH).flat();
    if (first) await author.record(together(`Import from ${fileName}`, first, ...rest));
    // Pause, so that the window stays responsive during a long import.
    if (groups.length > CRANES_PER_BATCH) await setImmediate();
  }
}
