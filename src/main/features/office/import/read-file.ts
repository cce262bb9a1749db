import type { Sheet } from '#shared/office/import/sheet.ts';
import { InvalidError } from '#shared/platform/errors.ts';

const ZIP = Buffer.from('PK\x03\x04', 'latin1');
/** Old Excel files, and workbooks with a password, come in this container. */
const COMPOUND_FILE = Buffer.from('d0cf11e0', 'hex');

/** Picks the reader by the file's content, not by its name. */
export async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  const start = bytes.subarray(0, 4);
  if (start.equals(COMPOUND_FILE)) {
    throw new InvalidError(
      'That is an old Excel file, or one with a password. Save it as XLSX or CSV, with no password.',
    );
  }

  // Loaded when first used: a tablet's start should not wait for the spreadsheet libraries.
  if (start.equals(ZIP)) return (await import('./workbook/read-workbook.ts')).readWorkbook(bytes);
  return [(await import('./read-csv.ts')).readCsv(bytes)];
}
