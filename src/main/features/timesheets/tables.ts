import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { calendarDate, id, instant } from '../../../shared/values.ts';
import { syncedColumns } from '../../sync/rules.ts';

export const marksTable = {
  name: 'timesheet_marks',
  columns: syncedColumns.extend({
    user_id: id,
    period_start: calendarDate,
    kind: z.string(),
    hours: z.number(),
    fingerprint: z.string(),
    maker_name: z.string(),
    made_at: instant,
  }),
};

export const recountsTable = {
  name: 'timesheet_recounts',
  columns: syncedColumns.extend({
    user_id: id,
    period_start: calendarDate,
    hours_before: z.number(),
    hours_after: z.number(),
  }),
};

export const timesheetTables = [marksTable, recountsTable];

/** Of a row of `timesheet_marks`. One that the server refused stays on the device until it is discarded. */
export const MARK_COUNTS = sql<SqlBool>`(version > 0 or not exists (
  select 1 from outbox where row_id = timesheet_marks.id and state = 'refused'
))`;
