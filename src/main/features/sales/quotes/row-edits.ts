// Turns edits of whole lines into edits of rows. Only what the user changed is written, so another desk's edits stay.
import { changedParts } from '#shared/platform/changed-parts.ts';
import type { Table } from '#shared/platform/schema/table.ts';
import { quoteChargesTable, quoteLinesTable } from '#shared/sales/quotes/line-tables.ts';
import type { Charge, Line } from '#shared/sales/quotes/lines.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import type { ChangedRow } from '#main/sync/change.ts';
import type { StoredLine } from './line-rows.ts';

export const EDIT_ROWS = 'quote.edit_rows';

export interface LineEdit {
  line: Line;
  /** The line as it was when the user began. Left out for a new one. */
  seen?: Line;
  isRemoved?: boolean;
}

type Values = Record<string, unknown>;

/** `was` has the earlier value of each field that changed. It is null for a new row. */
interface RowEdit {
  row: Values & { key: string };
  was: Values | null;
}

interface Edits {
  /** What the server is sent. */
  edits: (RowEdit & { charges: RowEdit[] })[];
  rows: ChangedRow[];
}

export function rowEditsOf(quoteId: string, stored: StoredLine[], given: LineEdit[]): Edits {
  const result: Edits = { edits: [], rows: [] };
  const placeOfLine = placesAmong(stored.map(({ row }) => row));
  for (const { line, seen, isRemoved = false } of given) {
    const own = stored.find(({ row }) => row.key === line.id);
    const edit = editOf(
      { ...valuesOf(line), place: placeOfLine(line.id), is_void: isRemoved },
      seen && { ...valuesOf(seen), is_void: !isRemoved && (own?.row.is_void ?? false) },
    );
    const charges = chargeEdits(line.charges, seen?.charges ?? [], own);
    if ([edit, ...charges].every(isUnchanged)) continue;

    const lineId = rowIdOf(quoteLinesTable, quoteId, line.id);
    result.edits.push({ ...edit, charges });
    result.rows.push(...changeOf(quoteLinesTable, 'quote_id', quoteId, edit, own?.row));
    for (const charge of charges) {
      const row = own?.charges.find(({ key }) => key === charge.row.key);
      result.rows.push(...changeOf(quoteChargesTable, 'line_id', lineId, charge, row));
    }
  }
  return result;
}

/** As on the server. The word keeps a line's id apart from its answer's. */
function rowIdOf(table: Table, parentId: string, key: string): string {
  return mirroredId(parentId, table === quoteLinesTable ? `line ${key}` : key);
}

function valuesOf({ id, finding, title, description, work }: Line): RowEdit['row'] {
  return { key: id, finding, title, description, work };
}

function chargeEdits(charges: Charge[], seen: Charge[], stored?: StoredLine): RowEdit[] {
  const placeOf = placesAmong(stored?.charges ?? []);
  const rowOf = ({ id, ...charge }: Charge, is_void: boolean): RowEdit['row'] => ({
    ...charge,
    key: id,
    place: placeOf(id),
    is_void,
  });
  const removed = seen.filter(({ id }) => !charges.some((charge) => charge.id === id));
  return [...charges, ...removed].map((charge) => {
    const before = seen.find(({ id }) => id === charge.id);
    return editOf(rowOf(charge, removed.includes(charge)), before && rowOf(before, false));
  });
}

/** Gives each key its stored place, or else the next free one. */
function placesAmong(rows: { key: string; place: number }[]): (key: string) => number {
  const places = new Map(rows.map(({ key, place }) => [key, place]));
  return (key) => {
    const place = places.get(key) ?? Math.max(-1, ...places.values()) + 1;
    places.set(key, place);
    return place;
  };
}

function editOf(row: RowEdit['row'], seen: Values | undefined): RowEdit {
  return { row, was: seen ? changedParts<Values>(row, seen) : null };
}

function isUnchanged({ was }: RowEdit): boolean {
  return was !== null && Object.keys(was).length === 0;
}

/** What the edit does on this device. As on the server, it makes a row that is missing. */
function changeOf(
  table: Table,
  link: string,
  parentId: string,
  { row, was }: RowEdit,
  stored: { version: number } | undefined,
): ChangedRow[] {
  const rowId = rowIdOf(table, parentId, row.key);
  const target = { table, rowId, baseVersion: stored?.version ?? 0 };
  const creation = {
    ...target,
    fields: row,
    derived: { id: rowId, version: 0, [link]: parentId },
  };
  const fields = Object.fromEntries(Object.keys(was ?? {}).map((name) => [name, row[name]]));
  const update = Object.keys(fields).length > 0 ? [{ ...target, fields }] : [];
  return stored && was ? update : [creation, ...update];
}
