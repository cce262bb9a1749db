import Papa from 'papaparse';
import writeExcelFile, { type Cell } from 'write-excel-file/node';
import type { FileChoice, PayrollFile } from '../../../shared/payroll/calls.ts';
import {
  payrollTable,
  type PayrollCell,
  type PayrollContent,
} from '../../../shared/payroll/table.ts';
import { formatHours } from '../../../shared/time-cards/hours.ts';

const WIDEST_COLUMN = 50;

export interface Issue {
  /** Null for a draft. */
  number: number | null;
  period_start: string;
  content: PayrollContent;
}

export async function payrollFile(
  { number, period_start, content }: Issue,
  { layout, format }: FileChoice,
): Promise<PayrollFile> {
  const table = payrollTable(
    content,
    layout,
    number === null ? 'DRAFT, not issued' : `Run ${number}`,
  );
  const bytes = format === 'csv' ? toCsv(table) : await toXlsx(table);
  const rows = layout === 'detail' ? layout : `by-${layout}`;
  return {
    fileName: `payroll-${period_start}-${rows}-${number === null ? 'DRAFT' : `run-${number}`}.${format}`,
    base64: bytes.toString('base64'),
  };
}

function asText(cell: PayrollCell): string {
  if (typeof cell !== 'object') return String(cell);
  const shown = formatHours(cell.hours);
  return Number(shown) === cell.hours ? shown : cell.hours.toFixed(6);
}

/** Without the byte order mark, Excel would read UTF-8 as the Windows code page. */
function toCsv(table: PayrollCell[][]): Buffer {
  const text = Papa.unparse(
    table.map((row) => row.map(asText)),
    // A negative number of hours is no formula, and must stay a number.
    { escapeFormulae: /^(?!-\d+\.\d+$)\s*[=+\-@]|^[\t\r]/, newline: '\r\n' },
  );
  return Buffer.from(`${Papa.BYTE_ORDER_MARK}${text}\r\n`);
}

function toXlsx(table: PayrollCell[][]): Promise<Buffer> {
  const data = table.map((row, index) => {
    const isBold = index === 0 || index === table.length - 1;
    return row.map((cell) => toCell(cell, isBold ? { fontWeight: 'bold' } : {}));
  });
  const columns = (table[0] ?? []).map((_, index) => {
    const longest = table.reduce((most, row) => Math.max(most, asText(row[index] ?? '').length), 0);
    return { width: Math.min(longest + 3, WIDEST_COLUMN) };
  });
  return writeExcelFile(data, { sheet: 'Payroll', columns, stickyRowsCount: 1 }).toBuffer();
}

function toCell(cell: PayrollCell, style: { fontWeight?: 'bold' }): Cell {
  if (typeof cell === 'object')
    return { ...style, type: Number, value: cell.hours, format: '0.00' };
  if (typeof cell === 'number') return { ...style, type: Number, value: cell };
  // The text format keeps it text even after someone has edited the cell.
  return { ...style, type: String, value: cell, format: '@' };
}
