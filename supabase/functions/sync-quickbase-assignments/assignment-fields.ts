import { z } from 'zod';
import type { Mapping } from '../../../src/shared/office/quickbase/mapping.ts';
import type { NamedValues } from '../../../src/shared/office/quickbase/records.ts';
import {
  readPriority,
  readStatus,
  wordForStatus,
} from '../../../src/shared/office/quickbase/statuses.ts';
import {
  date,
  number,
  required,
  text,
  textIfMapped,
} from '../../../src/shared/office/quickbase/typed-values.ts';
import { messageOf } from '../../../src/shared/platform/errors.ts';
import { prioritySchema, ticketStatusSchema } from '../../../src/shared/work/tickets/ticket.ts';

// The fields that a ticket and its assignment share, in both directions.

const UNTITLED = 'Untitled';
const LONGEST_STATUS = 100;
const UNKNOWN_STATUS =
  'Until the match gives it a meaning, a new ticket is held back and an old one is marked.';

const sharedFieldsSchema = z.object({
  ticket_number: z.string(),
  title: z.string(),
  description: z.string().nullable(),
  priority: prioritySchema,
  status: ticketStatusSchema,
  site_name: z.string().nullable(),
  equipment_name: z.string().nullable(),
  due_date: z.string().nullable(),
  assigned_employee_id: z.string().nullable(),
  quickbase_job_id: z.number().nullable(),
});
type SharedFields = z.infer<typeof sharedFieldsSchema>;

/** Why an assignment is not for the tablets. */
type Withheld = 'cancelled' | 'held';

/**
 * A priority, status or date that cannot be read is left out and reported. The rest still counts:
 * an odd status must not keep a reassignment from the tablets.
 */
export function readAssignment(
  values: NamedValues<'assignments'>,
  mapping: Mapping,
  report: (problem: string) => void,
): Partial<SharedFields> & { withheld?: Withheld; quickbase_status: string | null } {
  function ifReadable<Value>(
    value: unknown,
    read: (value: unknown) => Value,
    outcome = 'That field was left as it was.',
  ): Value | undefined {
    try {
      return value === undefined ? undefined : read(value);
    } catch (error) {
      report(`${messageOf(error)} ${outcome}`);
      return undefined;
    }
  }

  const ticket_number = required(text(values.number), 'Ticket Number');
  const title = textIfMapped(values.title);
  if (title === null) report('Title is blank.');
  const status =
    ifReadable(values.status, (value) => readStatus(value, mapping), UNKNOWN_STATUS) ?? 'held';
  return {
    ticket_number,
    title: title === null ? UNTITLED : title,
    description: textIfMapped(values.description),
    priority: ifReadable(values.priority, (value) => readPriority(value, mapping)),
    ...(status === 'cancelled' || status === 'held'
      ? {
          withheld: status,
          quickbase_status: text(values.status)?.slice(0, LONGEST_STATUS).toWellFormed() ?? null,
        }
      : { status, quickbase_status: null }),
    site_name: textIfMapped(values.siteName),
    equipment_name: textIfMapped(values.equipmentName),
    due_date: ifReadable(values.dueDate, (value) => date(value, 'Due Date')),
    assigned_employee_id: text(values.employeeId),
    quickbase_job_id: ifReadable(values.job, (value) => number(value, 'Related Job')),
  };
}

const changesSchema = sharedFieldsSchema
  .extend({ status: ticketStatusSchema.or(z.literal('cancelled')) })
  .partial();

export function writeAssignment(changes: unknown, mapping: Mapping): NamedValues<'assignments'> {
  const fields = changesSchema.parse(changes);
  return {
    number: fields.ticket_number,
    title: fields.title,
    description: fields.description,
    priority: fields.priority && mapping.priorityLabels[fields.priority],
    status: fields.status && wordForStatus(fields.status, mapping),
    siteName: fields.site_name,
    equipmentName: fields.equipment_name,
    dueDate: fields.due_date,
    employeeId: fields.assigned_employee_id,
  };
}
