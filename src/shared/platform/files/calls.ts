import { z } from 'zod';
import { call } from '../call.ts';
import { sheetFormatSchema, sheetCellSchema, sheetFileSchema } from '../spreadsheet.ts';
import { id } from '../values.ts';
import { attachmentSchema } from './attachment.ts';

export const fileCalls = {
  /** Stores a file for a draft. It is uploaded once a submitted answer refers to it. */
  'files.attach': call(
    attachmentSchema.pick({ name: true, media_type: true }).extend({
      draft_id: id,
      base64: z.string(),
      small_copy: z.string().max(1_000_000).optional(),
    }),
    attachmentSchema,
  ),
  /** Makes a workbook or a CSV file of a table on screen. Its first row is the heading. */
  'files.spreadsheet': call(
    z.object({
      name: z.string().max(100),
      format: sheetFormatSchema,
      table: z.array(z.array(sheetCellSchema)),
    }),
    sheetFileSchema,
  ),
  /** Returns the file in base64, from this device or else from the server. If neither has it, returns its small copy. */
  'files.read': call(
    z.object({
      id,
      size: z.number(),
      owner_id: id.nullable(),
      prefers_small: z.boolean().optional(),
    }),
    z.string(),
  ),
};
