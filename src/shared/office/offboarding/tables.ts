import { z } from 'zod';
import { attachmentSchema } from '../../platform/files/attachment.ts';
import { defineTable } from '../../platform/schema/table.ts';
import { detailsSchema } from '../../platform/sync/status.ts';
import { id, instant } from '../../platform/values.ts';

/** An unfinished form or a refused change that was on a deactivated user's device. */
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

/** The server accepts a deactivated user's work for this long. After that, it must be saved to a file. */
export const DAYS_TO_SEND = 30;
