import { z } from 'zod';
import { attachmentSchema } from '../../platform/files/attachment.ts';
import { defineTable } from '../../platform/schema/table.ts';
import { detailsSchema } from '../../platform/sync/status.ts';
import { id, instant } from '../../platform/values.ts';

/** What was on a leaver's device and is no record: an unfinished form, or a change that was refused. */
export const leftWorkTable = defineTable('left_work', {
  audience: { of: 'office' },
  weight: 10,
  columns: {
    user_id: id,
    title: z.string(),
    reason: z.string(),
    details: detailsSchema.catch([]),
    files: z.array(attachmentSchema).catch([]),
    edited_at: instant,
    is_seen: z.boolean(),
  },
});

/** The server's rule. After it, a leaver's work waits on their device, to be saved to a file. */
export const DAYS_TO_SEND = 30;
