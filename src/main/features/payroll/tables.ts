import { z } from 'zod';
import { calendarDate, id, instant } from '../../../shared/values.ts';
import type { Pulled } from '../../db/pulled.ts';
import { syncedColumns } from '../../sync/rules.ts';

export const runsTable = {
  name: 'payroll_runs',
  columns: syncedColumns.extend({
    number: z.number(),
    period_start: calendarDate,
    issuer_name: z.string(),
    issued_at: instant,
    content: z.string(),
  }),
};

const linesTable = {
  name: 'payroll_lines',
  columns: syncedColumns.extend({
    /** Null for hours that were approved before there were runs. */
    run_id: id.nullable(),
    user_id: id,
    period_start: calendarDate,
    week_start: calendarDate,
    pay_code: z.string(),
    minutes: z.number(),
  }),
};

export const payrollTables = [runsTable, linesTable];

export interface PayrollTables {
  payroll_runs: Pulled<typeof runsTable>;
  payroll_lines: Pulled<typeof linesTable>;
}
