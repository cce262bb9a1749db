import { z } from 'zod';
import type { Mapping } from '../../../src/shared/office/quickbase/mapping.ts';
import type { NamedValues } from '../../../src/shared/office/quickbase/records.ts';
import { readPriority, readStatus } from '../../../src/shared/office/quickbase/statuses.ts';
import {
  blankAsText,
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
const UNKNOWN_STATUS =
  'Until the match gives it a meaning, a new ticket is held back and an old one keeps its status.';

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
): Partial<SharedFields> & { withheld?: Withheld } {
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
    ...(status === 'cancelled' || status === 'held' ? { withheld: status } : { status }),
    site_name: textIfMapped(values.siteName),
    equipment_name: textIfMapped(values.equipmentName),
    due_date: ifReadable(values.dueDate, (value) => date(value, 'Due Date')),
    assigned_employee_id: text(values.employeeId),
    quickbase_job_id: ifReadable(values.job, (value) => number(value, 'Related Job')),
  };
}

const changesSchema = sharedFieldsSchema.partial();

export function writeAssignment(changes: unknown, mapping: Mapping): NamedValues<'assignments'> {
  const fields = changesSchema.parse(changes);
  return {
    number: fields.ticket_number,
    title: fields.title,
    description: blankAsText(fields.description),
    priority: fields.priority && mapping.priorityLabels[fields.priority],
    status: fields.status && mapping.statusLabels[fields.status],
    siteName: blankAsText(fields.site_name),
    equipmentName: blankAsText(fields.equipment_name),
    dueDate: blankAsText(fields.due_date),
    employeeId: blankAsText(fields.assigned_employee_id),
  };
}
