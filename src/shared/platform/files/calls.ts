import { z } from 'zod';
import { call, nothing } from '../call.ts';
import { id, instant } from '../values.ts';
import { attachmentSchema } from './attachment.ts';

const failingFileSchema = z.object({
  id,
  form: z.string(),
  size: z.number(),
  problem: z.string(),
  next_try_at: instant.nullable(),
  has_small_copy: z.boolean(),
});
export type FailingFile = z.infer<typeof failingFileSchema>;

export const fileCalls = {
  /** Keeps a file for a draft. It uploads once a submitted answer names it. */
  'files.attach': call(
    attachmentSchema.pick({ name: true, media_type: true }).extend({
      draft_id: id,
      base64: z.string(),
      small_copy: z.string().max(1_000_000).optional(),
    }),
    attachmentSchema,
  ),
  /** In base64: from this device if it is here, or else from the server. Failing both, its small copy. */
  'files.read': call(
    z.object({
      id,
      size: z.number(),
      owner_id: id.nullable(),
      prefers_small: z.boolean().optional(),
    }),
    z.string(),
  ),
  /** Those whose upload has failed. */
  'files.failing': call(nothing, z.array(failingFileSchema), ['attachments', 'form_submissions']),
  'files.retry': call(nothing, nothing),
  /** Gives up uploading it. Its form and its small copy still go. */
  'files.discard': call(z.object({ id }), nothing),
};
