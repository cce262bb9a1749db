import { z } from 'zod';

/** A figure is shown with two decimals, and holds up to six. With `isFactor`, all of its decimals are shown. */
export const sheetCellSchema = z.union([
  z.string(),
  z.number(),
  z.object({ figure: z.number(), isFactor: z.literal(true).optional() }),
]);
export type SheetCell = z.infer<typeof sheetCellSchema>;

export const sheetFormatSchema = z.enum(['csv', 'xlsx']);
export type SheetFormat = z.infer<typeof sheetFormatSchema>;

export const sheetFileSchema = z.object({ fileName: z.string(), base64: z.string() });
export type SheetFile = z.infer<typeof sheetFileSchema>;
