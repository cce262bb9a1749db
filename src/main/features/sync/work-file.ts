// Unsent work as a file, for a tablet that will never connect again. Operations keep their ids, so
// nothing is doubled if that tablet connects after all.
import { z } from 'zod';
import type { CallOutput } from '../../../shared/contract.ts';
import { AppError } from '../../../shared/errors.ts';
import { attachmentSchema } from '../../../shared/files/attachment.ts';
import { answersSchema } from '../../../shared/forms/answers.ts';
import { templateSchema } from '../../../shared/forms/template.ts';
import { parseJson } from '../../../shared/json.ts';
import { MAX_WORK_FILE_BYTES } from '../../../shared/limits.ts';
import { changeSummarySchema } from '../../../shared/sync/calls.ts';
import { id, instant } from '../../../shared/values.ts';
import { findRow } from '../../db/rows.ts';
import { listToHandOver } from '../../sync/outbox.ts';
import type { Workspace } from '../../workspace.ts';

const FORMAT = 'Field Service Portal unsent work';
/** Version 1 had no `others`. */
const VERSION = 2;

/** Text that is stored as it stands, and holds JSON of this shape. */
function jsonOf(schema: z.ZodType): z.ZodString {
  return z.string().refine((text) => schema.safeParse(parseJson(text)).success);
}

const headingSchema = z.object({
  format: z.literal(FORMAT),
  version: z.number(),
  user: z.object({ id, email: z.string() }),
});

const rowChangeSchema = z.object({
  table_name: z.string(),
  row_id: id,
  base_version: z.int(),
  patch: jsonOf(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))),
});

const workSchema = z.object({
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
        record_id: id,
        state: z.enum(['draft', 'pending']),
        content: z.string().transform((base64) => Buffer.from(base64, 'base64')),
      })
      .refine(({ size, content }) => size === content.length),
  ),
});

export async function saveWork(
  { store: { db }, user }: Workspace,
  now: Date,
): Promise<CallOutput<'sync.saveWork'>> {
  const operations = await listToHandOver(db);
  const drafts = await db
    .selectFrom('form_drafts')
    .selectAll()
    .where('edited_at', 'is not', null)
    .execute();
  const unsentFiles = await db
    .selectFrom('attachments')
    .select(['id', 'record_id', 'state', 'media_type', 'size'])
    .where('state', '<>', 'uploaded')
    .orderBy('size')
    .execute();

  // A file that could not be loaded would save nothing, so the largest attachments give way.
  let room =
    MAX_WORK_FILE_BYTES * 0.99 -
    Buffer.byteLength(JSON.stringify([operations, drafts, unsentFiles]));
  const files: object[] = [];
  for (const file of unsentFiles) {
    room -= (file.size * 4) / 3;
    if (room < 0) break;
    const { content } = await db
      .selectFrom('attachments')
      .select('content')
      .where('id', '=', file.id)
      .executeTakeFirstOrThrow();
    files.push({ ...file, content: content.toString('base64') });
  }

  return {
    fileName: `unsent-work-${now.toISOString().slice(0, 10)}.json`,
    text: JSON.stringify({ format: FORMAT, version: VERSION, user, operations, drafts, files }),
    holds: {
      changes: operations.filter(({ state }) => state !== 'sent').length,
      drafts: drafts.length,
      files: files.length,
    },
    filesLeftOut: unsentFiles.length - files.length,
  };
}

/** Loading a file twice adds nothing. */
export async function loadWork(
  { store, sync, user }: Workspace,
  text: string,
): Promise<CallOutput<'sync.loadWork'>> {
  const { operations, drafts, files } = readWork(text, user.id);
  return store.write(async (writer) => {
    const { db } = writer;
    const added = { changes: await sync.adopt(writer, operations), drafts: 0, files: 0 };
    // An earlier file may have brought an earlier state of the same form.
    for (const draft of drafts) {
      if (await findRow(db, 'form_submissions', draft.id)) continue;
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
    await db
      .deleteFrom('form_drafts')
      .where('id', 'in', db.selectFrom('form_submissions').select('id'))
      .execute();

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
      added.files += stored.length;
    }
    writer.touch('form_drafts');
    writer.touch('attachments');
    return added;
  });
}

function readWork(text: string, userId: string): z.infer<typeof workSchema> {
  const content = parseJson(text.trim());
  const heading = headingSchema.safeParse(content).data;
  if (heading === undefined)
    throw new AppError('invalid', 'That is not a whole file of saved work. Copy it again.');
  if (heading.version > VERSION)
    throw new AppError(
      'invalid',
      'That file was saved by a newer version of the app. Update this one.',
    );
  if (heading.user.id !== userId)
    throw new AppError(
      'invalid',
      `That work belongs to ${heading.user.email}, who must be signed in to load it.`,
    );

  const { data, error } = workSchema.safeParse(content);
  if (error)
    throw new AppError(
      'invalid',
      `That file is damaged at ${error.issues[0]?.path.join('.')}. Nothing was loaded.`,
    );
  return data;
}
