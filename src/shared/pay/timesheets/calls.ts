import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { dateRangeSchema } from '../../platform/date-range.ts';
import { calendarDate, id, timeZone } from '../../platform/values.ts';
import { LEAVE_TABLES } from '../leave/calls.ts';
import { leaveTable } from '../leave/tables.ts';
import { listedCardSchema, reasonSchema, timesSchema } from '../time-cards/calls.ts';
import { timeKindSchema } from '../time-cards/kinds.ts';
import { cardsTable } from '../time-cards/tables.ts';
import { accountSchema, balanceSchema } from './balance.ts';
import { exceptionSchema } from './exceptions.ts';
import { hoursSchema } from './overtime.ts';
import { standingSchema } from './sign-off-status.ts';

const sheetSchema = z.object({
  /** The technician's user id. */
  id,
  name: z.string(),
  employee_id: z.string().nullable(),
  /** One for each day of the period. Null for a day with no closed card. */
  days: z.array(z.number().nullable()),
  leave: z.array(
    leaveTable.row.pick({ day: true, kind: true, minutes: true, is_from_dispatch: true }),
  ),
  /**
   * The part of each workweek that lies in the period. Where the workweek has changed, `shared` has the hours that
   * are listed under another week and count toward this one's overtime too.
   */
  weeks: z.array(hoursSchema.extend({ start: z.string(), shared: z.number() })),
  hours: hoursSchema,
  standing: standingSchema,
  /** Null until something has been paid for it. */
  account: accountSchema.nullable(),
  /** How the update to counting minutes changed its total, if it did. */
  recount: z.object({ hours_before: z.number(), hours_after: z.number() }).nullable(),
  exceptions: z.array(z.object({ card_id: z.string(), date: z.string(), kind: exceptionSchema })),
});
export type Sheet = z.infer<typeof sheetSchema>;

const reopenedSheetSchema = sheetSchema
  .pick({ id: true, name: true })
  .extend({ period: dateRangeSchema });

const sheetCardSchema = listedCardSchema.extend({
  /** It has changed since the last sign-off or approval. */
  has_changed: z.boolean(),
});
export type SheetCard = z.infer<typeof sheetCardSchema>;

const fullSheetSchema = sheetSchema.extend({
  period: dateRangeSchema,
  cards: z.array(sheetCardSchema),
  balances: z.array(balanceSchema),
  /** A fingerprint of the cards shown, so that only those hours are signed off or approved. */
  fingerprint: z.string(),
});
export type FullSheet = z.infer<typeof fullSheetSchema>;

const correctionSchema = z.object({
  times: timesSchema,
  kind: timeKindSchema.optional(),
  ticket_id: id.nullable(),
  job_id: id.nullable(),
  notes: cardsTable.fields.notes.entry,
  is_void: z.boolean(),
});
export type Correction = z.infer<typeof correctionSchema>;

const reason = reasonSchema('Give a reason. The technician will see it.');
const inPeriod = z.object({ date: calendarDate });

export const SHEET_TABLES = [
  'time_cards',
  ...LEAVE_TABLES,
  'shared_steps',
  'company_settings',
  'timesheet_marks',
  'outbox',
  'timesheet_recounts',
  'payroll_lines',
  'card_revisions',
  'form_submissions',
  'profiles',
  'service_tickets',
  'held_from',
  'jobs',
];

/** Each call takes any `date` in the pay period. */
export const timesheetCalls = {
  /** With `job_id`, only the hours on that job. With `except_jobs`, those on any other, or none. */
  'timesheets.period': call(
    inPeriod.extend({
      job_id: id.nullable().default(null),
      except_jobs: z.array(id).nullable().default(null),
    }),
    z.object({ period: dateRangeSchema, sheets: z.array(sheetSchema), hours: hoursSchema }),
    SHEET_TABLES,
  ),
  'timesheets.sheet': call(inPeriod.extend({ user_id: id }), fullSheetSchema, SHEET_TABLES),
  /** Looks at the six periods before this one. */
  'timesheets.reopened': call(inPeriod, z.array(reopenedSheetSchema), SHEET_TABLES),
  /** The user's own timesheet, and any earlier one that still needs their sign-off. */
  'timesheets.own': call(
    inPeriod,
    fullSheetSchema
      .pick({
        standing: true,
        hours: true,
        fingerprint: true,
        period: true,
        recount: true,
        leave: true,
      })
      .extend({ has_cards: z.boolean(), earlier_to_sign: dateRangeSchema.nullable() }),
    SHEET_TABLES,
  ),
  'timesheets.signOff': call(inPeriod.extend({ fingerprint: z.string() }), nothing),
  'timesheets.approve': call(inPeriod.extend({ user_id: id, fingerprint: z.string() }), nothing),
  /** Only while the sheet has not been paid as it stands. */
  'timesheets.withdraw': call(inPeriod.extend({ user_id: id }), nothing),
  /** Approves every sheet that is signed off and has no exception. Returns how many. */
  'timesheets.approveSigned': call(inPeriod, z.number()),

  'timesheets.correctCard': call(
    z.object({ id, version: z.number(), reason, changes: correctionSchema.partial() }),
    nothing,
  ),
  'timesheets.enterCard': call(
    correctionSchema
      .omit({ is_void: true })
      .extend({ id, user_id: id, time_zone: timeZone, reason })
      .partial({ ticket_id: true }),
    nothing,
  ),
};
