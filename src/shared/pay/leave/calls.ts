import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { dateRangeSchema } from '../../platform/date-range.ts';
import { calendarDate, id } from '../../platform/values.ts';
import { awayKindSchema, leaveKindSchema } from '../time-cards/kinds.ts';
import { employmentsTable, holidaysTable, leaveTable } from './tables.ts';

/** Dispatch's days are this long, until payroll changes them. */
export const USUAL_DAY_MINUTES = 480;
export const LEAVE_TABLES = ['leave_days', 'holidays', 'employments'];

function daysSchema(most: number): z.ZodArray<z.ZodType<string, string>> {
  const day = calendarDate.refine(
    (given) => given >= '2000' && given < '2100',
    'Leave must be between the years 2000 and 2099.',
  );
  return z
    .array(day)
    .min(1, 'There is no working day between those dates.')
    .max(most, `Enter at most ${most} days at a time.`);
}

const minutes = z
  .int()
  .min(0)
  .max(24 * 60, 'A day has at most 24 hours.');
const { day, name, is_void } = holidaysTable.fields;

export const leaveCalls = {
  /** Everyone's leave and holidays, by day and name. It includes leave after a last day, which is not paid. */
  'leave.list': call(
    dateRangeSchema,
    z.array(
      leaveTable.row.omit({ version: true }).extend({
        id: z.string(),
        name: z.string(),
        is_employed: z.boolean(),
        /** The leave that a holiday stands in place of. It counts again if the holiday moves. */
        covers: leaveKindSchema.nullable(),
      }),
    ),
    [...LEAVE_TABLES, 'profiles'],
  ),
  /** Replaces any leave that those people have on those days, but never a holiday. Zero minutes removes it. */
  'leave.set': call(
    z.object({
      people: z.array(id).min(1, 'Choose who it is for.'),
      days: daysSchema(366),
      kind: leaveKindSchema,
      minutes,
      /** Puts a holiday on the calendar, in place of giving it to each of the people. */
      is_for_everyone: z.boolean().default(false),
    }),
    nothing,
  ),
  /** For dispatch. Leaves alone a day that payroll has entered. A null kind takes the days back. */
  'leave.markOut': call(
    z.object({
      user_id: z.guid('Choose who is out.'),
      days: daysSchema(31),
      kind: awayKindSchema.nullable(),
    }),
    nothing,
  ),
  'holidays.list': call(dateRangeSchema, z.array(holidaysTable.row), ['holidays']),
  /** `moved_from` is the day that the holiday was on, if it is being moved. */
  'holidays.set': call(
    z.object({
      day: day.entry,
      name: name.entry,
      minutes,
      is_void: is_void.entry.default(false),
      moved_from: calendarDate.optional(),
    }),
    nothing,
  ),
  /** By name, and then earliest first. */
  'employments.list': call(nothing, z.array(employmentsTable.row.extend({ name: z.string() })), [
    'employments',
    'profiles',
  ]),
  'employments.set': call(z.object({ id, changes: employmentsTable.changes }), nothing),
};
