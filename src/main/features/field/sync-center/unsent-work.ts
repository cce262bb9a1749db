// All of a user's work that only one device has. Operations keep their ids, so nothing is doubled
// if that device connects after all.
import { z } from 'zod';
import type { CallOutput } from '#shared/contract.ts';
import { answersSchema } from '#shared/inspection/forms/answers.ts';
import { templateSchema } from '#shared/inspection/forms/template.ts';
import { attachmentSchema, isSmallCopy, originalId } from '#shared/platform/files/attachment.ts';
import { parseJson } from '#shared/platform/json.ts';
import { changeSummarySchema } from '#shared/platform/sync/status.ts';
import { id, instant } from '#shared/platform/values.ts';
import type { Database } from '#main/db/open.ts';
import { findRow, getRow } from '#main/db/rows.ts';
import { dropSubmittedDrafts } from '#main/features/inspection/forms/carried-drafts.ts';
import { listToHandOver } from '#main/sync/outbox.ts';
import type { Workspace } from '#main/workspace.ts';

/** JSON text that must match this schema, and is stored as text. */
function jsonOf(schema: z.ZodType): z.ZodString {
  return z.string().refine((text) => schema.safeParse(parseJson(text)).success);
}

const rowChangeSchema = z.object({
  table_name: z.string(),
  row_id: id,
  base_version: z.int(),
  patch: jsonOf(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))),
});

export const workSchema = z.object({
  operations: z.array(
    rowChangeSchema.extend({
      id,
      kind: z.string(),
      format: z.int(),
      device_id: id,
      edited_at: instant,
      clock_error_ms: z.int(),
      fields: jsonOf(z.looseObject({})),
      depends_on: jsonOf(z.array(id)),
      others: z.array(rowChangeSchema).default([]),
      summary: jsonOf(changeSummarySchema),
      acceptance: jsonOf(z.looseObject({})).nullish(),
    }),
  ),
  drafts: z.array(
    z.object({
      id,
      template_id: z.string(),
      ticket_id: id.nullable(),
      job_id: id.nullable(),
      template: jsonOf(templateSchema),
      answers: jsonOf(answersSchema),
      edited_at: instant,
    }),
  ),
  files: z.array(
    attachmentSchema
      .omit({ name: true })
      .extend({
        id: z.string().refine((fileId) => id.safeParse(originalId(fileId)).success),
        record_id: id,
        state: z.enum(['draft', 'pending']),
        content: z.string().transform((base64): Buffer => Buffer.from(base64, 'base64')),
      })
      .refine(({ size, content }) => size === content.length),
  ),
});

export type UnsentWork = z.infer<typeof workSchema>;

/** Leaves out the largest files if the work would be over `mostBytes` as JSON. */
export async function gatherWork(
  db: Database,
  mostBytes = Infinity,
): Promise<UnsentWork & { changes: number; filesLeftOut: number }> {
  const operations = await listToHandOver(db);
  const drafts = await listDrafts(db);
  const unsentFiles = await db
    .selectFrom('attachments')
    .select(['id', 'record_id', 'state', 'media_type', 'size'])
    .where('state', '<>', 'uploaded')
    .$narrowType<{ state: 'draft' | 'pending' }>()
    .orderBy('size')
    .execute();

  let room = mostBytes - Buffer.byteLength(JSON.stringify([operations, drafts, unsentFiles]));
  const files: UnsentWork['files'] = [];
  for (const file of unsentFiles) {
    room -= (file.size * 4) / 3;
    if (room < 0) break;
    files.push({ ...file, content: (await getRow(db, 'attachments', file.id, 'file')).content });
  }
  const changes = operations.filter(({ state }) => state !== 'sent').length;
  return { operations, drafts, files, changes, filesLeftOut: unsentFiles.length - files.length };
}

/** The drafts that have at least one answer. */
export function listDrafts(db: Database): Promise<UnsentWork['drafts']> {
  return db
    .selectFrom('form_drafts')
    .selectAll()
    .where('edited_at', 'is not', null)
    .$narrowType<{ edited_at: string }>()
    .execute();
}

export function countFiles(files: { id: string }[]): number {
  return new Set(files.map((file) => originalId(file.id))).size;
}

/** Loading the same work twice adds nothing. */
export function takeWork(
  { store, sync }: Workspace,
  { operations, drafts, files }: UnsentWork,
): Promise<CallOutput<'sync.loadWork'>> {
  return store.write(async (writer) => {
    const { db } = writer;
    const added = { changes: await sync.adopt(writer, operations), drafts: 0, files: 0 };
    // An earlier file may have brought an earlier state of the same form.
    for (const draft of drafts) {
      const submitted = await findRow(db, 'form_submissions', draft.id);
      if (submitted && Date.parse(submitted.submitted_at) >= Date.parse(draft.edited_at)) continue;
      const stored = await db
        .insertInto('form_drafts')
        .values(draft)
        .onConflict((same) =>
          same.column('id').doUpdateSet(draft).where('form_drafts.edited_at', '<', draft.edited_at),
        )
        .returning('id')
        .execute();
      added.drafts += stored.length;
    }
    await dropSubmittedDrafts(writer);

    for (const file of files) {
      const stored = await db
        .insertInto('attachments')
        .values(file)
        .onConflict((same) =>
          same
            .column('id')
            .doUpdateSet({ state: 'pending' })
            .where('attachments.state', '=', 'draft')
            .whereRef('excluded.state', '<>', 'attachments.state'),
        )
        .returning('id')
        .execute();
      added.files += stored.filter((row) => !isSmallCopy(row.id)).length;
    }
    writer.touch('form_drafts');
    writer.touch('attachments');
    return added;
  });
}
