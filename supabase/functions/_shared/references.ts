// QuickBase's references hold the parent's key, and we store record ids. They differ if a table has a custom key.
import { z } from 'zod';
import type { TableName } from '../../../src/shared/office/quickbase/app-tables.ts';
import { text } from '../../../src/shared/office/quickbase/typed-values.ts';
import type { ConnectedContext } from './handler.ts';

const pairsSchema = z.array(z.object({ record_id: z.number(), key: z.string() }));

/** Gives what to write for each of these record ids. Undefined for one whose key is not known. */
export async function keysFor(
  { database, mapping }: ConnectedContext,
  table: TableName,
  recordIds: unknown[],
): Promise<(recordId: unknown) => unknown> {
  if (mapping.tables[table].keyField === undefined) return (recordId) => recordId;
  const known = await database.read(
    'quickbase_keys',
    { source_name: table, record_ids: recordIds, keys: [] },
    pairsSchema,
  );
  return (recordId) =>
    recordId === null ? null : known.find(({ record_id }) => record_id === recordId)?.key;
}

/** Gives the record id that each of these references names. Undefined for one that names none. */
export async function recordIdsFor(
  { database, mapping }: ConnectedContext,
  table: TableName,
  references: unknown[],
): Promise<(reference: unknown) => unknown> {
  if (mapping.tables[table].keyField === undefined) return (reference) => reference;
  const known = await database.read(
    'quickbase_keys',
    { source_name: table, record_ids: [], keys: references.map(text) },
    pairsSchema,
  );
  const byKey = new Map(known.map(({ key, record_id }) => [key.toLowerCase(), record_id]));
  return (reference) => {
    const key = text(reference);
    return key === null ? null : byKey.get(key.toLowerCase());
  };
}
