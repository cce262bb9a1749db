import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { dateRangeSchema } from '../../platform/date-range.ts';
import { calendarDate, id } from '../../platform/values.ts';
import { leaveKindSchema } from '../time-cards/kinds.ts';
import { leaveTable } from './tables.ts';

const MOST_DAYS = 366;

export const leaveCalls = {
  /** All the leave that this device has, by day and name. */
  'leave.list': call(dateRangeSchema, z.array(leaveTable.row.extend({ name: z.string() })), [
    'leave_days',
    'profiles',
  ]),
  /** Replaces any leave that those people have on those days. Zero minutes removes it. */
  'leave.set': call(
    z.object({
      people: z.array(id).min(1, 'Choose who it is for.'),
      days: z
        .array(
          calendarDate.refine(
            (day) => day >= '2000' && day < '2100',
            'Leave must be between the years 2000 and 2099.',
          ),
        )
        .min(1, 'There is no working day between those dates.')
        .max(MOST_DAYS, `Enter at most ${MOST_DAYS} days at a time.`),
      kind: leaveKindSchema,
      minutes: z
        .int()
        .min(0)
        .max(24 * 60, 'A day has at most 24 hours.'),
    }),
    nothing,
  ),
};
