// What an inspection tells the register: rope or chain, identifiers, and original sizes.
// The server has this rule too, as `private.file_register_facts`. findings-agreement.test.ts checks that they agree.
import type { Facts, ReadOut } from '#shared/inspection/inspections/read-out.ts';
import { hoistsTable } from '#shared/register/equipment/tables.ts';
import { isFittedAfter } from '#shared/register/hooks-and-ropes/parts.ts';
import { componentsTable, type Component } from '#shared/register/hooks-and-ropes/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRow } from '#main/db/read-row.ts';
import { blankPart, numberedPartId } from '#main/features/register/hooks-and-ropes/queries.ts';
import type { ChangedRow } from '#main/sync/change.ts';
import { changeTo, newReadOut } from './filed-rows.ts';

export async function registerRows(
  db: Database,
  { hoists, components }: ReadOut,
  formDate: string,
): Promise<ChangedRow[]> {
  const rows: ChangedRow[] = [];
  for (const facts of hoists) {
    const hoist = await selectRow(db, hoistsTable, facts.id);
    if (hoist) rows.push(changeTo(hoistsTable, hoist, newValues(hoist, facts)));
  }
  for (const facts of components) {
    const id = facts.id ?? numberedPartId(facts.hoist_id, facts.kind, facts.number);
    const stored = await selectRow(db, componentsTable, id);
    const part = stored ?? { ...blankPart(facts.hoist_id, facts.kind, facts.number), id };
    const { unit = part.unit } = facts.values;
    if (part.unit !== null && part.unit !== unit) continue;
    if (isFittedAfter([part], formDate)) continue;
    // If the part had been replaced, the inspector may have been looking at the new one.
    const replacedOn = await dateReplaced(db, part);
    if (replacedOn !== null && replacedOn < formDate) continue;
    const replaces = replacedOn === formDate ? {} : facts.replaces;

    if (stored === null && !rows.some(({ rowId }) => rowId === id))
      rows.push(newReadOut(componentsTable, id, part));
    rows.push(changeTo(componentsTable, part, newValues(part, { ...facts, replaces })));
  }
  return rows.filter(({ derived = {} }) => Object.keys(derived).length > 0);
}

async function dateReplaced(
  db: Database,
  { hoist_id, kind, number }: Component,
): Promise<string | null> {
  const { date } = await db
    .selectFrom('components')
    .select(({ fn }) => fn.min('fitted_on').as('date'))
    .where((row) => row.and({ hoist_id, kind, is_void: 0 }))
    .where('number', '>', number)
    .executeTakeFirstOrThrow();
  return date;
}

function newValues(row: Record<string, unknown>, { values, replaces }: Facts): Facts['values'] {
  const entries = Object.entries(values).filter(
    ([column, value]) =>
      row[column] !== value && (row[column] === null || row[column] === replaces[column]),
  );
  return Object.fromEntries(entries);
}
