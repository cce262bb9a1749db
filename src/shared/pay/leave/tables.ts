import { z } from 'zod';
import { parent, value } from '../../platform/schema/fields.ts';
import { defineTable, OWN_WORK } from '../../platform/schema/table.ts';
import { calendarDate, id } from '../../platform/values.ts';
import { leaveKindSchema } from '../time-cards/kinds.ts';

const kind = leaveKindSchema.catch('leave');

/** One for each person and day. It is paid, and never counts towards overtime. */
export const leaveTable = defineTable('leave_days', {
  audience: OWN_WORK,
  desks: ['payroll'],
  ages: { by: ['day'] },
  fields: {
    user_id: parent('Person', 'profiles'),
    day: value('Day', calendarDate),
    kind: value('Kind', kind),
    /** 0 if the leave was removed. */
    minutes: value('Minutes', z.number()),
  },
  columns: { workweek_start: z.number() },
});
export type LeaveDay = z.infer<typeof leaveTable.row>;

/** What dispatch may know of a day of leave. The row has that day's id. */
export const absencesTable = defineTable('absences', {
  audience: { of: 'office' },
  desks: ['dispatch'],
  ages: { by: ['day'] },
  columns: { user_id: id, day: calendarDate, kind },
});
