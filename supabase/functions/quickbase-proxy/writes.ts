import { z } from 'zod';
import { BUILT_IN_FIELDS } from '../../../src/shared/office/quickbase/app-tables.ts';
import {
  recordSchema,
  type QuickBaseRecord,
} from '../../../src/shared/office/quickbase/records.ts';
import { readBody, refuse, type UserContext } from './request.ts';

/** A query can have 100 criteria. The user's id and the key use two of them. */
const MOST_HEADERS = 98;

const writeSchema = z.object({
  to: z.string(),
  data: z.array(recordSchema).min(1).max(1000),
  mergeFieldId: z.unknown().optional(),
});

/** Adds submission headers or lines in the caller's name. Nothing that exists can be changed. */
export async function proxyWrite(context: UserContext, body: unknown): Promise<Response> {
  const { caller, mapping, quickbase } = context;
  const { to, data, mergeFieldId } = readBody(writeSchema, body);
  if (!context.isConfirmed)
    refuse('An admin has yet to confirm which QuickBase fields may be written.');
  const { submissionHeaders, submissionLines } = mapping.tables;
  const table = [submissionHeaders, submissionLines].find(({ id }) => id === to);
  if (table === undefined) refuse(`Table ${to} cannot be written.`);
  if (mergeFieldId !== undefined) refuse('A merge field is not allowed.');

  // The key may not be written either, because our own delivery merges on it.
  const { key: _key, ...writable } = table.fields;
  const writableIds = Object.values(writable).map(String);
  for (const record of data) {
    const forbidden = Object.keys(record).find((fieldId) => !writableIds.includes(fieldId));
    if (forbidden !== undefined) refuse(`Field ${forbidden} cannot be written.`);

    const user = (record[writable.userId] ??= { value: caller.userId });
    if (user.value !== caller.userId) refuse('You can submit only in your own name.');
  }
  if (table === submissionLines) await checkHeadersAreOwn(context, data);

  return quickbase.request('POST', '/records', {
    to,
    data,
    fieldsToReturn: [BUILT_IN_FIELDS.recordId],
  });
}

async function checkHeadersAreOwn(
  { caller, mapping, quickbase }: UserContext,
  lines: QuickBaseRecord[],
): Promise<void> {
  const { submissionHeaders: headers, submissionLines } = mapping.tables;
  const named = lines.map((line) => line[submissionLines.fields.header]?.value);
  const ids = [...new Set(named.map((value) => (typeof value === 'object' ? NaN : Number(value))))];
  if (!ids.every(Number.isSafeInteger) || ids.length > MOST_HEADERS) {
    refuse(`Each line needs its header's record id, and a batch can name ${MOST_HEADERS} headers.`);
  }

  const { recordId } = BUILT_IN_FIELDS;
  const anyOfThem = ids.map((id) => `{${recordId}.EX.'${id}'}`).join('OR');
  const own = `{${headers.fields.userId}.EX.'${caller.userId}'}AND(${anyOfThem})`;
  // Compare the total count, because a page may not hold every record.
  const areAll = async (where: string): Promise<boolean> =>
    (await quickbase.query({ from: headers.id, select: [recordId], where })).total >= ids.length;

  if (!(await areAll(own))) refuse('You can add lines only to your own submissions.');
  if (!(await areAll(`{${headers.fields.key}.EX.''}AND${own}`)))
    refuse('A submission made in the app cannot be changed.');
}
