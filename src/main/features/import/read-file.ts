// Turns a CSV or XLSX file into rows of text, and finds their header.
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import readExcelFile from 'read-excel-file/node';
import { AppError, messageOf } from '../../../shared/errors.ts';
import { decodeText } from '../../../shared/files/decode-text.ts';
import type { ImportKind } from '../../../shared/import/calls.ts';
import { cleanCell } from '../../../shared/import/cells.ts';
import {
  checkHeader,
  findHeader,
  HEADER_SEARCH_ROWS,
  type Header,
} from '../../../shared/import/header.ts';
import { tooManyRows, type Table } from '../../../shared/import/plan.ts';
import { MAX_IMPORT_ROWS } from '../../../shared/limits.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const MAX_UNPACKED_BYTES = 200 * 2 ** 20;
const ZIP = Buffer.from('PK\x03\x04', 'latin1');
/** Old Excel files, and workbooks with a password, come in this container. */
const COMPOUND_FILE = Buffer.from('d0cf11e0', 'hex');

export interface Sheet extends Table {
  /** Null unless the file has several. */
  name: string | null;
}

/** By what the bytes are, not by what the file is called. */
export async function readSheet(bytes: Buffer, kind: ImportKind | null): Promise<Sheet> {
  const start = bytes.subarray(0, 4);
  if (bytes.length === 0) throw new AppError('invalid', 'That file is empty.');
  if (start.equals(COMPOUND_FILE)) {
    throw new AppError(
      'invalid',
      'That is an old Excel file, or one with a password. Save it as XLSX or CSV, with no password.',
    );
  }
  return start.equals(ZIP) ? readWorkbook(bytes, kind) : readCsv(bytes, kind);
}

function likeliest<Candidate extends { rows: string[][] }>(
  candidates: Candidate[],
  kind: ImportKind | null,
): Candidate & { header: Header } {
  const [best] = candidates
    .map((candidate) => ({ ...candidate, header: findHeader(candidate.rows, kind) }))
    .sort((left, right) => (right.header?.score ?? 0) - (left.header?.score ?? 0));
  const header = best?.header;
  checkHeader(header);
  return { ...(best as Candidate), header };
}

function readCsv(bytes: Buffer, kind: ImportKind | null): Sheet {
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0'))
    throw new AppError(
      'invalid',
      'That is neither a CSV file in a known encoding, nor an XLSX file.',
    );

  // A title above the header misleads a guess by counting, so the header decides.
  const { delimiter, header } = likeliest(
    SEPARATORS.map((separator) => ({
      delimiter: separator,
      rows: Papa.parse<string[]>(text.slice(0, 200_000), {
        delimiter: separator,
        newline: '\n',
        preview: HEADER_SEARCH_ROWS,
      }).data.map((cells) => cells.map(cleanCell)),
    })),
    kind,
  );

  const rows: string[][] = [];
  let filled = 0;
  Papa.parse<string[]>(withoutSpaceBeforeQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      // One open quote would swallow the rows after it into a single cell.
      if (errors.length > 0 && data.some((cell) => cell.includes('\n'))) {
        throw new AppError(
          'invalid',
          `A quotation mark in row ${rows.length + 1} is never closed.`,
        );
      }
      const cells = data.map(cleanCell);
      const isEmpty = cells.every((cell) => cell === '');
      rows.push(isEmpty ? [] : cells);
      if (!isEmpty && ++filled > 2 * MAX_IMPORT_ROWS) throw tooManyRows();
    },
  });
  return {
    name: null,
    isWorkbook: false,
    rows,
    header: { ...header, cells: rows[header.rowIndex] ?? [] },
  };
}

/** Typed by hand, `a, "b, c"` means two cells. A quoted cell is matched whole, and so left alone. */
function withoutSpaceBeforeQuotes(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text;
  const quotedCell = new RegExp(`(?<=^|[\\n${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'g');
  return text.replace(quotedCell, '$1');
}

async function readWorkbook(bytes: Buffer, kind: ImportKind | null): Promise<Sheet> {
  let sheets: Awaited<ReturnType<typeof readExcelFile>>;
  try {
    checkUnpackedSize(bytes);
    sheets = await readExcelFile(bytes);
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw new AppError('invalid', `That is not a whole XLSX file. ${messageOf(error)}`);
  }

  return likeliest(
    sheets.map(({ sheet, data }) => ({
      name: sheets.length > 1 ? sheet : null,
      isWorkbook: true,
      rows: data.map((cells) => cells.map(asText)),
    })),
    kind,
  );
}

function checkUnpackedSize(bytes: Buffer): void {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  if (size > MAX_UNPACKED_BYTES) {
    const limit = MAX_UNPACKED_BYTES / 2 ** 20;
    throw new AppError('invalid', `That workbook unpacks to more than ${limit} MB. Split it.`);
  }
}

function asText(cell: unknown): string {
  // The library gives a date cell as that date in UTC.
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? String(cell);
  if (typeof cell === 'number' || typeof cell === 'boolean') return String(cell);
  return typeof cell === 'string' ? cleanCell(cell.replace(/\r\n?/g, '\n')) : '';
}
