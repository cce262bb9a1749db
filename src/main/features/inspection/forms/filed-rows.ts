// A row that the server will make or change for a form, as this device shows it meanwhile.
import type { Table } from '#shared/platform/schema/table.ts';
import type { ChangedRow } from '#main/sync/change.ts';

export function newReadOut(table: Table, id: string, values: object): ChangedRow {
  return { table, rowId: id, baseVersion: 0, fields: {}, derived: { ...values, id, version: 0 } };
}

export function changeTo(
  table: Table,
  { id, version }: { id: string; version: number },
  derived: ChangedRow['derived'],
): ChangedRow {
  return { table, rowId: id, baseVersion: version, fields: {}, derived };
}
