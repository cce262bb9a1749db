import { z } from 'zod';
import { formTargetSchema } from '../../inspection/forms/calls.ts';
import { call, nothing } from '../../platform/call.ts';
import { MAX_WORK_FILE_BYTES, WORK_FILE_TOO_LARGE } from '../../platform/limits.ts';
import { pageOf } from '../../platform/paging.ts';
import { detailsSchema, syncStatusSchema } from '../../platform/sync/status.ts';
import { calendarDate, id, instant } from '../../platform/values.ts';

const failingFileSchema = z.object({
  id,
  form: z.string(),
  size: z.number(),
  problem: z.string(),
  next_try_at: instant.nullable(),
  has_small_copy: z.boolean(),
});
export type FailingFile = z.infer<typeof failingFileSchema>;

const waitingChangeSchema = z.object({
  id,
  title: z.string(),
  edited_at: instant,
  /** Why the server cannot take it yet. Empty if it has not said. */
  reason: z.string(),
});

const parkedChangeSchema = waitingChangeSchema.extend({
  details: detailsSchema,
  row_id: id,
  /** Which editor can correct it, if any. */
  editsAs: z.enum(['card', 'form']).nullable(),
});
export type ParkedChange = z.infer<typeof parkedChangeSchema>;

export const workCountsSchema = z.object({
  changes: z.number(),
  drafts: z.number(),
  files: z.number(),
});
export type WorkCounts = z.infer<typeof workCountsSchema>;

export const SHORTEST_PASSPHRASE = 8;
// It is read out over the phone and typed in gloves, so case and spacing do not count.
const passphraseSchema = z
  .string()
  .max(200)
  .overwrite((typed) => typed.normalize('NFKC').replace(/\s/g, '').toLowerCase());

export const workFileSchema = z.object({
  text: z.string().max(MAX_WORK_FILE_BYTES, WORK_FILE_TOO_LARGE),
  passphrase: passphraseSchema.default(''),
});
export type WorkFile = z.infer<typeof workFileSchema>;

/** True for an encrypted work file. Version 0.1.0 did not encrypt them. */
export function isSealed(text: string): boolean {
  return /"sealed"\s*:/.test(text.slice(0, 2000));
}

export const syncCalls = {
  'sync.status': call(nothing, syncStatusSchema, ['sync', 'outbox', 'attachments']),
  /** Syncs now, including the unsent work of signed-out users, and returns when the attempt is over. */
  'sync.now': call(nothing, nothing),
  /** Resolves once the device holds every record from that day on. */
  'sync.fetchOlder': call(z.object({ first_day: calendarDate }), nothing),
  'sync.parked': call(nothing, z.array(parkedChangeSchema), ['outbox']),
  'sync.waiting': call(nothing, pageOf(waitingChangeSchema), ['outbox']),
  'sync.retry': call(z.object({ id }), nothing),
  'sync.discard': call(z.object({ id }), nothing),
  /** Takes a refused form back as a draft. */
  'sync.reopenForm': call(z.object({ id }), formTargetSchema),
  'sync.dismissNotice': call(nothing, nothing),
  /** All of this user's work that only this device has, as the text of an encrypted file. */
  'sync.saveWork': call(
    z.object({
      passphrase: passphraseSchema.min(
        SHORTEST_PASSPHRASE,
        `A passphrase takes at least ${SHORTEST_PASSPHRASE} characters.`,
      ),
    }),
    z.object({
      fileName: z.string(),
      text: z.string(),
      holds: workCountsSchema,
      filesLeftOut: z.number(),
    }),
  ),
  /** Returns counts of the work that was new to this device. */
  'sync.loadWork': call(workFileSchema, workCountsSchema),
  /** The files whose upload has failed. */
  'files.failing': call(nothing, z.array(failingFileSchema), ['attachments', 'form_submissions']),
  'files.retry': call(nothing, nothing),
  /** Stops trying to upload a file. Its form and its small copy are still sent. */
  'files.discard': call(z.object({ id }), nothing),
};
