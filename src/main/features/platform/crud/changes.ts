// The generic create and update. Each gives null when there is nothing to do, as after a double tap.
import type { EditedTable } from '#shared/platform/crud/calls.ts';
import { AppError, refuse } from '#shared/platform/errors.ts';
import { attachmentSchema } from '#shared/platform/files/attachment.ts';
import type { Table } from '#shared/platform/schema/table.ts';
import type { Database } from '#main/db/open.ts';
import { queueAttachments } from '#main/sync/attachments.ts';
import type { Change, ChangedRow } from '#main/sync/change.ts';
import { readRow, toStoredValue, type StoredRow } from '#main/sync/stored-rows.ts';
import type { Author } from '../accounts/author.ts';
import { detailsOf, nameOfRow } from './summary.ts';
import { checkUnique, checkUniqueWithin } from './unique.ts';

type Fields = Change['fields'];
export type Creation = { id: string; entry: Fields };
export type Update = { id: string; version: number; changes: Fields };

/** The new row as this device shows it, until the server sends it back. */
export function newRow(
  { userId, userName, now }: Author,
  table: EditedTable,
  id: string,
  fields: Fields,
): ChangedRow {
  const { audience, editing, pendingDeletion, row } = table;
  const expected = {
    created_at: now.toISOString(),
    created_by: userId,
    author_name: userName,
    ...(editing.stamps && { [editing.stamps]: now.toISOString() }),
    ...(editing.by === 'owner' && audience.of === 'owner' && { [audience.column]: userId }),
  };
  const derived = {
    id,
    version: 0,
    ...Object.fromEntries(Object.entries(expected).filter(([column]) => column in row.shape)),
    ...(pendingDeletion && { [pendingDeletion]: false }),
  };
  return { table, rowId: id, baseVersion: 0, fields, derived };
}

export async function creationOf(
  author: Author,
  table: EditedTable,
  { id, entry }: Creation,
): Promise<Change | null> {
  const { db } = author;
  if (await readRow(db, table.name, id)) return null;
  checkDateRange(table, entry);
  await checkUnique(db, table, id, entry);
  await checkUniqueWithin(db, table, { ...entry, id }, entry);
  await queueFiles(author, table, id, entry);

  return {
    ...newRow(author, table, id, entry),
    kind: table.editing.create,
    after: referencesIn(table, entry),
    summary: {
      title: table.editing.title ?? `New ${table.editing.noun}`,
      details: await detailsOf(db, table, entry),
    },
  };
}

export async function updateOf(
  author: Author,
  table: EditedTable,
  { id, version, changes }: Update,
): Promise<Change | null> {
  const { db } = author;
  const row = await readEntry(db, table, id);
  const fields = Object.fromEntries(
    Object.entries(changes).filter(
      ([name, value]) => value !== undefined && row[name] !== toStoredValue(value),
    ),
  );
  if (table.editing.update === undefined || Object.keys(fields).length === 0) return null;
  checkDateRange(table, { ...row, ...fields });
  await checkUnique(db, table, id, fields);
  await checkUniqueWithin(db, table, { ...row, ...fields }, fields);
  await queueFiles(author, table, id, fields);
  return changeOfFields(author, table, { ...row, id, version }, fields);
}

/** An update with no checks. `row` is the version that the user saw. */
export async function changeOfFields(
  { db, now }: Author,
  table: EditedTable,
  row: StoredRow & { id: string; version: number },
  fields: Fields,
): Promise<Change> {
  const { noun, update = '', stamps } = table.editing;
  return {
    kind: update,
    table,
    rowId: row.id,
    baseVersion: row.version,
    fields,
    derived: stamps ? { [stamps]: now.toISOString() } : {},
    after: referencesIn(table, fields),
    summary: {
      title: `Change to ${noun} ${nameOfRow(table, row)}`.trim(),
      details: await detailsOf(db, table, fields),
    },
  };
}

function checkDateRange({ dateRange, fields }: Table, row: Record<string, unknown>): void {
  if (dateRange === undefined) return;
  const [first, last] = dateRange;
  const [start, end] = [row[first], row[last]];
  if (typeof start === 'string' && typeof end === 'string' && end < start)
    refuse(last, `${fields[last]?.label} cannot be before ${fields[first]?.label}.`);
}

async function readEntry(db: Database, table: EditedTable, id: string): Promise<StoredRow> {
  const row = await readRow(db, table.name, id);
  if (row === null || row.deleted_at || row[table.pendingDeletion ?? ''])
    throw new AppError('not_found', `That ${table.editing.noun} has been deleted.`);
  return row;
}

/** The ids of the rows that the server must have first. */
export function referencesIn(table: Table, fields: Fields): string[] {
  return Object.entries(fields).flatMap(([name, value]) =>
    table.fields[name]?.references && typeof value === 'string' ? value : [],
  );
}

async function queueFiles(author: Author, table: Table, id: string, fields: Fields): Promise<void> {
  for (const [name, value] of Object.entries(fields))
    if (table.fields[name]?.isFile && value !== null)
      await queueAttachments(author, id, [attachmentSchema.parse(value).id]);
}
