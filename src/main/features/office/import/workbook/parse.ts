// Parses a workbook with exceljs, into plain rows, cells and ranges.
import ExcelJS from 'exceljs';
import { strToU8, zipSync } from 'fflate';
import { z } from 'zod';
import { respell } from './normalize-xml.ts';
import { unpackParts } from './parts.ts';

const valueSchema = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.date(),
  z.object({ error: z.string() }),
  z.object({ richText: z.array(z.object({ text: z.string().optional() })) }),
]);

const cellSchema = z.object({
  address: z.string().optional(),
  // A date that is out of JavaScript's range, or a number that is not valid, reads as blank.
  value: valueSchema.optional().catch({ error: '#VALUE!' }),
  result: valueSchema.optional().catch({ error: '#VALUE!' }),
  formula: z.string().optional(),
  sharedFormula: z.string().optional(),
  style: z.object({ numFmt: z.string().optional() }).optional(),
});
export type ParsedCell = z.infer<typeof cellSchema>;

const sheetSchema = z.object({
  name: z.string(),
  state: z.string().optional(),
  cols: z
    .array(
      z.object({
        min: z.number(),
        max: z.number(),
        hidden: z.boolean().optional(),
        width: z.number().optional(),
      }),
    )
    .nullish(),
  rows: z
    .array(
      z.object({
        number: z.number().optional().catch(undefined),
        hidden: z.boolean().optional(),
        height: z.number().optional(),
        cells: z.array(cellSchema),
      }),
    )
    .nullish(),
  mergeCells: z.array(z.string()).nullish(),
});
export type ParsedSheet = z.infer<typeof sheetSchema>;

const modelSchema = z.object({
  sheets: z.array(z.object({ name: z.string() })),
  worksheets: z.array(sheetSchema.partial({ name: true })),
});

const UNREAD = [
  'conditionalFormatting',
  'dataValidations',
  'drawing',
  'extLst',
  'hyperlinks',
  'picture',
  'tableParts',
];

/** In the order of their tabs. */
export async function parseSheets(bytes: Buffer): Promise<ParsedSheet[]> {
  const parts = Object.entries(respell(unpackParts(bytes)));
  const files = Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)]));

  // The parsed model is taken as it is handed over. The editable workbook that exceljs would build
  // from it compares each merged range with every other, and makes an object for each cell in them.
  let parsed: unknown;
  const workbook = Object.defineProperty(new ExcelJS.Workbook(), 'model', {
    set: (model: unknown) => (parsed = model),
  });
  await workbook.xlsx.load(zipSync(files, { level: 0 }).buffer, { ignoreNodes: UNREAD });

  const { sheets, worksheets } = modelSchema.parse(parsed);
  return sheets.flatMap(({ name }) => {
    const sheet = worksheets.find((worksheet) => worksheet.name === name);
    return sheet ? [{ ...sheet, name }] : [];
  });
}
