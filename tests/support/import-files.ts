// Makes files to import, and plans them for a small company.
import ExcelJS from 'exceljs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { importCalls, type ImportChoices } from '#shared/office/import/calls.ts';
import { planImport, type Existing } from '#shared/office/import/plan.ts';
import { selectTables } from '#shared/office/import/selection.ts';
import { previewOf } from '#main/features/office/import/preview.ts';
import { readSheets } from '#main/features/office/import/read-file.ts';

export const MUNOZ = '00000000-0000-4000-8000-000000000001';

export const EXISTING: Existing = {
  tickets: new Map(),
  jobs: new Map([
    ['J-1', { customer_name: 'Demo Mill' }],
    ['24.001', {}],
  ]),
  thisYear: 2026,
  register: { ids: new Map() } as Existing['register'],
  priceBook: { parts: [], prices: [], contracts: [], inspections: [], today: '2026-06-01' },
  people: [
    {
      id: MUNOZ,
      full_name: 'Demo Muñoz',
      email: 'munoz@example.com',
      quickbase_employee_id: 'E-7',
    },
    {
      id: '00000000-0000-4000-8000-000000000002',
      full_name: 'Demo Lee',
      email: 'lee@example.com',
      quickbase_employee_id: 'E-8',
    },
  ],
};

/** The preview, with the plan's own tickets and jobs beside it. */
export async function plan(
  content: string | Buffer,
  choices: Partial<ImportChoices> = {},
  existing = EXISTING,
) {
  const request = importCalls['import.preview'].input.parse({ name: 'a', base64: '', ...choices });
  const tables = selectTables(await readSheets(Buffer.from(content)), request, []);
  const planned = planImport(tables, existing, request);
  const { tickets, jobs } = planned;
  const numbers = tickets.map(({ entry }) => entry.ticket_number);
  return { ...previewOf(tables, planned, new Map()), tickets, jobs, numbers };
}

export async function workbookOf(
  sheets: Record<string, ExcelJS.CellValue[][]>,
  dress: (first: ExcelJS.Worksheet, workbook: ExcelJS.Workbook) => void = () => undefined,
): Promise<Buffer> {
  const workbook = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(sheets)) workbook.addWorksheet(name).addRows(rows);
  dress(workbook.worksheets[0], workbook);
  return Buffer.from(await workbook.xlsx.writeBuffer());
}

/** The same workbook as another program might spell its XML and name its parts. */
export function rewritten(workbook: Buffer, rewrite: (text: string) => string): Buffer {
  const parts = Object.entries(unzipSync(workbook)).map(([path, bytes]) => [
    rewrite(path),
    strToU8(rewrite(strFromU8(bytes))),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(parts)));
}
