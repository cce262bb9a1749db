// A pay period as the rows of a spreadsheet.
import { z } from 'zod';
import { formatHours } from '../time/hours.ts';
import { sumHours, type PaidHours } from './overtime.ts';

export const payrollLayoutSchema = z.enum(['employee', 'job', 'ticket', 'detail']);
export type PayrollLayout = z.infer<typeof payrollLayoutSchema>;

const TITLES = {
  employee_id: 'Employee ID',
  name: 'Name',
  period_start: 'Period Start',
  period_end: 'Period End',
  status: 'Status',
  job_number: 'Job Number',
  job_name: 'Job Name',
  ticket_number: 'Ticket Number',
  ticket_title: 'Ticket Title',
  work_date: 'Date',
  week_start: 'Workweek Start',
  clock_in: 'In',
  clock_out: 'Out',
  time_zone: 'Time Zone',
  break_minutes: 'Break Minutes',
  notes: 'Notes',
  exceptions: 'Exceptions',
};
type Column = keyof typeof TITLES;

/** One card. */
export interface PayrollLine extends PaidHours, Record<Column, string | number> {
  user_id: string;
}

const EMPLOYEE: Column[] = ['employee_id', 'name', 'period_start', 'period_end', 'status'];
const JOB: Column[] = [...EMPLOYEE, 'job_number', 'job_name'];
const COLUMNS: Record<PayrollLayout, Column[]> = {
  employee: EMPLOYEE,
  job: JOB,
  ticket: [...JOB, 'ticket_number', 'ticket_title'],
  detail: Object.keys(TITLES) as Column[],
};

export type PayrollCell = string | number | { hours: number };

/** The titles, the rows, and a last row of totals. */
export function payrollTable(lines: PayrollLine[], layout: PayrollLayout): PayrollCell[][] {
  const columns = COLUMNS[layout];
  const cellsOf = (line: PayrollLine): PayrollCell[] => columns.map((column) => line[column]);
  const groups = Map.groupBy(lines, (line, index) =>
    layout === 'detail' ? index : JSON.stringify([line.user_id, ...cellsOf(line)]),
  );

  return [
    [...columns.map((column) => TITLES[column]), 'Regular Hours', 'Overtime Hours', 'Total Hours'],
    ...[...groups.values()].map((group) => [
      ...group.slice(0, 1).flatMap(cellsOf),
      ...hoursCells(group, toAddable),
    ]),
    [
      ...columns.map((_, index) => (index === 0 ? 'Total' : '')),
      ...hoursCells(lines, (hours) => Number(formatHours(hours))),
    ],
  ];
}

function hoursCells(lines: PayrollLine[], round: (hours: number) => number): PayrollCell[] {
  const { regular, overtime, total } = sumHours(lines);
  return [regular, overtime, total].map((hours) => ({ hours: round(hours) }));
}

/** Six decimals where two would not add up: three cards of 20 minutes must not make 0.99. */
function toAddable(hours: number): number {
  const shown = Number(formatHours(hours));
  return Math.abs(hours - shown) < 0.0001 ? shown : Number(hours.toFixed(6));
}
