import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { listLimit, pageOf } from '../../platform/paging.ts';
import { requiredText } from '../../platform/schema/fields.ts';
import { searchText } from '../../platform/search.ts';
import { listSort } from '../../platform/sorting.ts';
import { calendarDate, id } from '../../platform/values.ts';
import { contractsTable, schedulesTable } from './tables.ts';

/** How long before its last day the office is told of a contract. */
export const ENDING_DAYS = 60;
export const MONTHS_SHOWN = 12;

/** The most urgent comes first. */
export const DUE_LABELS = {
  overdue: 'Overdue',
  not_inspected: 'Not inspected',
  due: 'Due',
  scheduled: 'Scheduled',
  done: 'Done',
  skipped: 'Skipped',
};
export type DueState = keyof typeof DUE_LABELS;

const entrySchema = z.object({
  state: z.enum(Object.keys(DUE_LABELS) as DueState[]),
  template_name: z.string(),
  date: calendarDate,
  /** Null for a future due date that has no row yet, and for an inspection that no schedule asked for. */
  due_id: id.nullable(),
  ticket_id: id.nullable(),
  record_id: id.nullable(),
  note: z.string().nullable(),
});
export type DueEntry = z.infer<typeof entrySchema>;

const gridRowSchema = z.object({
  id,
  name: z.string(),
  place: z.string(),
  /** What is overdue from before the first month, and then one for each month. */
  cells: z.array(z.array(entrySchema)),
});
export type GridRow = z.infer<typeof gridRowSchema>;

const gridInputSchema = z.object({
  first_month: z.string().regex(/^20\d\d-(0[1-9]|1[0-2])$/),
  today: calendarDate,
  customer_id: id.nullable().default(null),
  site_id: id.nullable().default(null),
  only_overdue: z.boolean().default(false),
  search: searchText,
  sort: listSort,
  limit: listLimit,
});

const listedContractSchema = contractsTable.row.extend({
  customer: z.string(),
  /** Within `ENDING_DAYS` of its last day, on either side, with no later contract to follow it. */
  is_ending: z.boolean(),
  schedules: z.array(schedulesTable.row.extend({ site: z.string(), template_name: z.string() })),
});
export type ListedContract = z.infer<typeof listedContractSchema>;

const { first_due, every_months } = schedulesTable.fields;

export const contractCalls = {
  'contracts.list': call(z.object({ today: calendarDate }), z.array(listedContractSchema), [
    'contracts',
    'schedules',
    'customers',
    'sites',
    'form_templates',
  ]),
  'schedules.preview': call(
    z.object({
      first_due: first_due.entry,
      every_months: every_months.entry,
      count: z.int().min(0).max(600),
    }),
    z.array(calendarDate),
  ),
  'dues.grid': call(gridInputSchema, pageOf(gridRowSchema), [
    'dues',
    'schedules',
    'contracts',
    'equipment',
    'sites',
    'customers',
    'inspections',
    'service_tickets',
    'ticket_cranes',
    'form_templates',
  ]),
  /** Skips a due inspection. With no reason, it undoes the skip. */
  'dues.skip': call(
    z.object({
      id,
      reason: requiredText('The reason', 1000, {
        whenBlank: 'Say why it is skipped.',
      }).entry.nullable(),
    }),
    nothing,
  ),
};
