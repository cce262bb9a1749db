import { z } from 'zod';
import { defineTable, OWN_WORK } from '../../platform/schema/table.ts';
import { calendarDate, id, instant } from '../../platform/values.ts';

export const marksTable = defineTable('timesheet_marks', {
  audience: OWN_WORK,
  desks: ['payroll'],
  ages: { by: ['period_start'] },
  columns: {
    user_id: id,
    period_start: calendarDate,
    kind: z.string(),
    hours: z.number(),
    fingerprint: z.string(),
    maker_name: z.string(),
    made_at: instant,
    is_withdrawn: z.boolean(),
  },
});

export const recountsTable = defineTable('timesheet_recounts', {
  audience: OWN_WORK,
  desks: ['payroll'],
  ages: { by: ['period_start'] },
  columns: {
    user_id: id,
    period_start: calendarDate,
    hours_before: z.number(),
    hours_after: z.number(),
  },
});
