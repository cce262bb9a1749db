import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { dateRangeSchema } from '../../platform/date-range.ts';
import { calendarDate, id } from '../../platform/values.ts';

const overviewSchema = z.object({
  overdue: z.number(),
  overdue_cranes: z.number(),
  cranes_without_ticket: z.number(),
  unassigned: z.number(),
  open_defects: z.number(),
  failed_deliveries: z.number(),
  /** How many tickets have a change that QuickBase refused. */
  refused_tickets: z.number(),
  refused_jobs: z.number(),
  period: dateRangeSchema,
  /** The jobs with the most hours in the current pay period, and what is left for all others. */
  jobs: z.array(z.object({ id, label: z.string(), hours: z.number() })),
  other_hours: z.number(),
});
export type Overview = z.infer<typeof overviewSchema>;

export const overviewCalls = {
  /** Which of the setup steps are done. */
  'overview.firstSteps': call(
    nothing,
    z.object({
      letterhead: z.boolean(),
      technician: z.boolean(),
      truck: z.boolean(),
      crane: z.boolean(),
      ticket: z.boolean(),
    }),
    ['company_settings', 'profiles', 'user_roles', 'equipment', 'service_tickets'],
  ),
  /** The server's chores that were failing or behind when this device last synced. */
  'overview.choreProblems': call(nothing, z.array(z.string()), ['chores', 'sync']),
  'overview.get': call(z.object({ today: calendarDate }), overviewSchema, [
    'service_tickets',
    'visits',
    'import_batches',
    'jobs',
    'time_cards',
    'defects',
    'dues',
    'ticket_cranes',
    'sites',
    'equipment',
    'company_settings',
    'profiles',
    'submission_deliveries',
    'quickbase_refusals',
  ]),
};
