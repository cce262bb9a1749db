import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import Papa from 'papaparse';
import { cleanCell } from '#shared/office/import/cells.ts';
import { countWords, findHeader, HEADER_SEARCH_ROWS } from '#shared/office/import/header.ts';
import {
  MAX_ROWS_READ,
  tooManyRows,
  type Sheet,
  type SheetRow,
} from '#shared/office/import/sheet.ts';
import { InvalidError } from '#shared/platform/errors.ts';

const SEPARATORS = [',', ';', '\t', '|'];

export function readCsv(bytes: Buffer): Sheet {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252').replace(
    /\r\n?/g,
    '\n',
  );
  if (text.includes('\0'))
    throw new InvalidError('That is neither a CSV file in a known encoding, nor an XLSX file.');

  const delimiter = separatorOf(text);
  const rows: SheetRow[] = [];
  let number = 0;
  Papa.parse<string[]>(withoutSpaceBeforeQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      number += 1;
      // An unclosed quote would pull all the following rows into one cell.
      if (errors.length > 0 && data.some((cell) => cell.includes('\n')))
        throw new InvalidError(`A quotation mark in row ${number} is never closed.`);

      // Excel ends each row with a separator for every column that was ever formatted.
      const cells = data.slice(0, data.findLastIndex((cell) => cell !== '') + 1).map(cleanCell);
      if (cells.some((cell) => cell !== '')) rows.push({ number, cells });
      if (rows.length > MAX_ROWS_READ) throw tooManyRows();
    },
  });
  return sheetOf(rows);
}

function sheetOf(rows: SheetRow[]): Sheet {
  return { name: null, isWorkbook: false, isHidden: false, hiddenColumns: [], rows };
}

/** A title line above the header would mislead a guess from counts, so the header row decides. */
function separatorOf(text: string): string {
  const candidates = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, 200_000), {
      delimiter,
      newline: '\n',
      preview: HEADER_SEARCH_ROWS,
    });
    const rows = data.map((cells, index) => ({ number: index + 1, cells: cells.map(cleanCell) }));
    const header = findHeader(sheetOf(rows), null, { matches: {}, remembered: [] });
    return { delimiter, score: header ? header.score + countWords(header.row) : 0 };
  });
  return candidates.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}

/** Typed by hand, `a, "b, c"` means two cells. A quoted cell is matched whole, and so left alone. */
function withoutSpaceBeforeQuotes(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text;
  const quotedCell = new RegExp(`(?<=^|[\\n${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'g');
  return text.replace(quotedCell, '$1');
}
