import { z } from 'zod';
import { call } from '../../platform/call.ts';
import { dateRangeSchema } from '../../platform/date-range.ts';
import { sheetFileSchema, sheetFormatSchema } from '../../platform/spreadsheet.ts';
import { calendarDate, id, instant } from '../../platform/values.ts';
import { accountSchema } from '../timesheets/balance.ts';
import { SHEET_TABLES } from '../timesheets/calls.ts';
import { hoursSchema } from '../timesheets/overtime.ts';
import { payrollLayoutSchema } from './export-rows.ts';

const selectionSchema = z.object({
  /** Any day of the pay period. */
  date: calendarDate,
  approved_only: z.boolean().default(false),
});
export type Selection = z.infer<typeof selectionSchema>;

const fileChoiceSchema = z.object({
  layout: payrollLayoutSchema,
  format: sheetFormatSchema,
});
export type FileChoice = z.infer<typeof fileChoiceSchema>;

const previewSchema = z.object({
  /** The sheets with hours to pay or to take back. This period's come first. */
  sheets: z.array(
    accountSchema.extend({ id: z.string(), name: z.string(), period: dateRangeSchema }),
  ),
  owed: hoursSchema,
  cautions: z.array(z.string()),
  /** A digest of the amounts shown, so that the run is issued only if they have not changed. */
  digest: z.string(),
});
export type PayrollPreview = z.infer<typeof previewSchema>;

const runSchema = z.object({
  id,
  number: z.number(),
  period: dateRangeSchema,
  issuer_name: z.string(),
  issued_at: instant,
  /** False while the server's answer is outstanding. */
  is_confirmed: z.boolean(),
  hours: hoursSchema,
});
export type PayrollRun = z.infer<typeof runSchema>;

export const payrollCalls = {
  /** What a run of this period would pay. */
  'payroll.preview': call(selectionSchema, previewSchema, [...SHEET_TABLES, 'payroll_runs']),
  /** Why this computer may not have all of the period's hours. */
  'payroll.gaps': call(z.object({ date: calendarDate }), z.array(z.string()), [
    'sync',
    'outbox',
    'attachments',
    'devices',
    'company_settings',
    'profiles',
  ]),
  /** Records nothing, and is marked as a draft. */
  'payroll.draft': call(selectionSchema.extend(fileChoiceSchema.shape), sheetFileSchema),
  /** Needs a connection. The dialog makes the id, so that a second click cannot issue a second run. */
  'payroll.issue': call(
    selectionSchema.extend({ ...fileChoiceSchema.shape, id, digest: z.string() }),
    sheetFileSchema,
  ),
  /** The runs of this period, and later runs that adjusted it. */
  'payroll.runs': call(z.object({ date: calendarDate }), z.array(runSchema), [
    'payroll_runs',
    'payroll_lines',
    'company_settings',
    'outbox',
  ]),
  'payroll.saveAgain': call(fileChoiceSchema.extend({ id }), sheetFileSchema),
};
