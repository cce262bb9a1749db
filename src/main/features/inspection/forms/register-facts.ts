// What an inspection tells the register: rope or chain, identifiers, and original sizes.
import type { Facts, ReadOut } from '#shared/inspection/inspections/read-out.ts';
import { hoistsTable } from '#shared/register/equipment/tables.ts';
import { isFittedAfter } from '#shared/register/hooks-and-ropes/parts.ts';
import { componentsTable } from '#shared/register/hooks-and-ropes/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRow } from '#main/db/read-row.ts';
import {
  blankPart,
  numberedPartId,
} from '#main/features/register/hooks-and-ropes/numbered-parts.ts';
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
    if (stored === null) rows.push(newReadOut(componentsTable, id, part));
    rows.push(changeTo(componentsTable, part, newValues(part, facts)));
  }
  return rows.filter(({ derived = {} }) => Object.keys(derived).length > 0);
}

function newValues(row: Record<string, unknown>, { values, replaces }: Facts): Facts['values'] {
  const entries = Object.entries(values).filter(
    ([column, value]) =>
      row[column] !== value && (row[column] === null || row[column] === replaces[column]),
  );
  return Object.fromEntries(entries);
}
