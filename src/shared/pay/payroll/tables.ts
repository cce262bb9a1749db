import { z } from 'zod';
import { defineTable } from '../../platform/schema/table.ts';
import { calendarDate, id, instant } from '../../platform/values.ts';

export const runsTable = defineTable('payroll_runs', {
  audience: { of: 'office' },
  desks: ['payroll'],
  ages: { by: ['issued_at'] },
  weight: 200,
  columns: {
    number: z.number(),
    period_start: calendarDate,
    issuer_name: z.string(),
    issued_at: instant,
    content: z.string(),
  },
});

export const payrollLinesTable = defineTable('payroll_lines', {
  audience: { of: 'office' },
  desks: ['payroll'],
  ages: { by: ['period_start'] },
  columns: {
    /** Null for hours that were approved before there were runs, and for lines that divide an older run's by kind. */
    run_id: id.nullable(),
    user_id: id,
    period_start: calendarDate,
    week_start: calendarDate,
    pay_code: z.string(),
    /** The kind of time or leave. Null for minutes that were paid before runs recorded it. */
    kind: z.string().nullable(),
    minutes: z.number(),
  },
});
