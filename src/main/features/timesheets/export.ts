import Papa from 'papaparse';
import writeExcelFile, { type Cell } from 'write-excel-file/node';
import type { CallOutput, ParsedInput } from '../../../shared/contract.ts';
import type { DateRange } from '../../../shared/time/date-range.ts';
import { formatHours } from '../../../shared/time/hours.ts';
import { payPeriodOf } from '../../../shared/time/pay-period.ts';
import { toWallTime } from '../../../shared/time/wall-time.ts';
import { EXCEPTION_LABELS } from '../../../shared/timesheets/exceptions.ts';
import {
  payrollTable,
  type PayrollCell,
  type PayrollLine,
} from '../../../shared/timesheets/payroll.ts';
import { STANDING_LABELS } from '../../../shared/timesheets/standing.ts';
import type { Database } from '../../db/open.ts';
import { namesFor } from '../tickets/names.ts';
import { readPeriod } from './sheets.ts';

const WIDEST_COLUMN = 50;

export async function exportPayroll(
  db: Database,
  { date, layout, format }: ParsedInput<'timesheets.export'>,
): Promise<CallOutput<'timesheets.export'>> {
  const period = payPeriodOf(date);
  const table = payrollTable(await payrollLines(db, period), layout);
  const content = format === 'csv' ? toCsv(table) : await toXlsx(table);
  return {
    fileName: `payroll-${period.start}-${layout === 'detail' ? layout : `by-${layout}`}.${format}`,
    base64: content.toString('base64'),
  };
}

async function payrollLines(db: Database, period: DateRange): Promise<PayrollLine[]> {
  const cards = (await readPeriod(db, period)).flatMap((person) =>
    person.cards.map((card) => ({ ...card, job_id: card.billed_job_id, person })),
  );
  const names = await namesFor(db, cards);

  return cards.map(({ person, ...card }) => {
    const { ticket, job } = names(card);
    const wallTime = (instant: string): string =>
      toWallTime(instant, card.time_zone).replace('T', ' ');
    return {
      ...card,
      employee_id: person.employee_id ?? '',
      name: person.name,
      period_start: period.start,
      period_end: period.end,
      status: STANDING_LABELS[person.standing.status],
      job_number: job?.job_number ?? '',
      job_name: job?.job_name ?? '',
      ticket_number: ticket?.ticket_number ?? '',
      ticket_title: ticket?.title ?? '',
      clock_in: wallTime(card.clock_in),
      clock_out: card.clock_out === null ? '' : wallTime(card.clock_out),
      notes: card.notes ?? '',
      exceptions: card.exceptions.map((kind) => EXCEPTION_LABELS[kind]).join(', '),
    };
  });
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
    { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/, newline: '\r\n' },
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
