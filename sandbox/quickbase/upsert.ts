import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { BUILT_IN_FIELDS } from '#shared/office/quickbase/app-tables.ts';
import { recordSchema, type QuickBaseRecord } from '#shared/office/quickbase/records.ts';
import { badRequest } from './api-error.ts';
import { afterWriting, type Field } from './fields.ts';
import type { Realm } from './realm.ts';
import { idOf, type StoredRecord, type Table } from './table.ts';

const TOKEN_OWNER = 'Portal sync (demo)';

export const upsertSchema = z.object({
  to: z.string(),
  data: z.array(recordSchema),
  mergeFieldId: z.number().optional(),
  fieldsToReturn: z.array(z.number()).default([]),
});

export interface UpsertMetadata {
  createdRecordIds: number[];
  updatedRecordIds: number[];
  unchangedRecordIds: number[];
  totalNumberOfRecordsProcessed: number;
  lineErrors?: Record<number, string[]>;
}

export interface UpsertOptions {
  now?: Date;
  /** Returns an error for a row that QuickBase should refuse, as a data rule there might. */
  refuseRow?: (tableId: string, row: QuickBaseRecord) => string | undefined;
  /** True for a field that the token's role may read but not write. */
  isViewOnly?: (tableId: string, fieldId: number) => boolean;
}

class LineError extends Error {}

/** Not atomic: a row that fails is reported, and the others are written. */
export function runUpsert(
  realm: Realm,
  upsert: z.infer<typeof upsertSchema>,
  { now = new Date(), refuseRow, isViewOnly }: UpsertOptions,
): { data: QuickBaseRecord[]; metadata: UpsertMetadata } {
  const table = realm.table(upsert.to);
  const mergeField = table.field(upsert.mergeFieldId ?? table.keyFieldId);
  if (!mergeField.unique) throw badRequest(`The merge field ${mergeField.id} is not unique.`);
  if (upsert.mergeFieldId !== undefined && !upsert.data.every((row) => mergeField.id in row))
    throw badRequest(`Every row needs the merge field ${mergeField.id}.`);
  const returned = [BUILT_IN_FIELDS.recordId, ...upsert.fieldsToReturn].map((id) =>
    table.field(id),
  );

  const data: QuickBaseRecord[] = [];
  const metadata: UpsertMetadata = {
    createdRecordIds: [],
    updatedRecordIds: [],
    unchangedRecordIds: [],
    totalNumberOfRecordsProcessed: upsert.data.length,
  };

  function writeRow(row: QuickBaseRecord): void {
    const refusal = refuseRow?.(table.id, row);
    if (refusal !== undefined) throw new LineError(refusal);
    const viewOnly = Object.keys(row).find((id) => isViewOnly?.(table.id, Number(id)));
    if (viewOnly !== undefined)
      throw new LineError(`You do not have permission to modify the field with ID "${viewOnly}".`);

    if (mergeField.id !== BUILT_IN_FIELDS.recordId && BUILT_IN_FIELDS.recordId in row)
      throw new LineError('Record ID# can be given only as the merge field.');
    const existing = findTarget(table, mergeField, row);
    const record = withValues(table, existing ?? newRecord(table, now), row);
    if (isDeepStrictEqual(record, existing)) {
      metadata.unchangedRecordIds.push(idOf(record));
    } else {
      record[BUILT_IN_FIELDS.modified] = now.toISOString();
      realm.save(table, record);
      (existing ? metadata.updatedRecordIds : metadata.createdRecordIds).push(idOf(record));
    }
    if (upsert.fieldsToReturn.length > 0) data.push(table.toWire(record, returned));
  }

  realm.atomically(() => {
    for (const [index, row] of upsert.data.entries()) {
      try {
        writeRow(row);
      } catch (error) {
        if (!(error instanceof LineError)) throw error;
        (metadata.lineErrors ??= {})[index + 1] = [error.message];
      }
    }
  });
  // The order of `data` is not promised either.
  return { data: data.reverse(), metadata };
}

function findTarget(
  table: Table,
  mergeField: Field,
  row: QuickBaseRecord,
): StoredRecord | undefined {
  const key = row[mergeField.id]?.value;
  if (key === undefined || key === null || key === '') return undefined;

  const existing = table.findBy(mergeField, key);
  if (existing === undefined && mergeField.id === BUILT_IN_FIELDS.recordId) {
    throw new LineError(`There is no record with ID ${JSON.stringify(key)}.`);
  }
  return existing;
}

function newRecord(table: Table, now: Date): StoredRecord {
  return {
    [BUILT_IN_FIELDS.created]: now.toISOString(),
    [BUILT_IN_FIELDS.recordId]: table.lastRecordId + 1,
    [BUILT_IN_FIELDS.owner]: TOKEN_OWNER,
    [BUILT_IN_FIELDS.modifiedBy]: TOKEN_OWNER,
  };
}

function withValues(table: Table, base: StoredRecord, row: QuickBaseRecord): StoredRecord {
  const record = { ...base };
  for (const [id, { value }] of Object.entries(row)) {
    if (Number(id) === BUILT_IN_FIELDS.recordId) continue;

    const field = table.fields.find((candidate) => candidate.id === Number(id));
    if (field === undefined || field.mode || field.id <= BUILT_IN_FIELDS.modifiedBy) {
      throw new LineError(`Field with ID "${id}" does not exist or cannot be written.`);
    }
    const written = afterWriting(field, table.valueOf(base, field), value);
    if (written === undefined) throw new LineError(`Incompatible value for field with ID "${id}".`);

    const holder = field.unique && written !== '' ? table.findBy(field, written) : undefined;
    if (holder !== undefined && holder !== base) {
      throw new LineError(`Another record has this value in the unique field with ID "${id}".`);
    }
    record[field.id] = written;
  }

  const unfilled = table.layout.fields.find(
    (field) => (field.required || field.id === table.keyFieldId) && (record[field.id] ?? '') === '',
  );
  if (unfilled) throw new LineError(`Missing value for required field with ID "${unfilled.id}".`);
  return record;
}
