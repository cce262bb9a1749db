import type { Table } from '#shared/platform/schema/table.ts';
import type { ChangeSummary } from '#shared/platform/sync/status.ts';
import { findTable } from '#shared/tables.ts';
import type { Database } from '#main/db/open.ts';
import { readRow, toStoredValue, type StoredRow } from '#main/sync/stored-rows.ts';

export function nameOfRow({ knownBy = '' }: Table, row: StoredRow): string {
  return String(row[knownBy] ?? '')
    .slice(0, 100)
    .toWellFormed();
}

/** Each field by its label, with a name in place of an id. */
export async function detailsOf(
  db: Database,
  table: Table,
  fields: Record<string, unknown>,
): Promise<ChangeSummary['details']> {
  const details = [];
  for (const [name, given] of Object.entries(fields)) {
    const { label = name, references = '' } = table.fields[name] ?? {};
    let value = String(toStoredValue(given ?? '-'));
    if (typeof given === 'boolean') value = given ? 'Yes' : 'No';
    if (Array.isArray(given)) value = `${given.length} listed`;
    if (table.fields[name]?.isFile && given) value = 'Attached';
    if (given !== null) value = table.fields[name]?.inWords?.(given) ?? value;
    const other = findTable(references);
    const named = other && (await readRow(db, other.name, value));
    details.push({ label, value: (named && nameOfRow(other, named)) || value });
  }
  return details;
}
