import { z } from 'zod';

/** A figure is shown with two decimals, and holds up to six. One that is a factor shows them all. */
export type SheetCell = string | number | { figure: number; isFactor?: true };

export const sheetFormatSchema = z.enum(['csv', 'xlsx']);
export type SheetFormat = z.infer<typeof sheetFormatSchema>;

export const sheetFileSchema = z.object({ fileName: z.string(), base64: z.string() });
export type SheetFile = z.infer<typeof sheetFileSchema>;
