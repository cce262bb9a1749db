// The fields that a ticket and its assignment share, in both directions.
import { z } from 'zod';
import { messageOf } from '../../../src/shared/errors.ts';
import { prioritySchema, ticketStatusSchema } from '../../../src/shared/tickets/ticket.ts';
import type { Mapping } from '../../../src/shared/quickbase/mapping.ts';
import type { NamedValues } from '../../../src/shared/quickbase/records.ts';
import { PRIORITY_SPELLINGS, STATUS_SPELLINGS } from '../../../src/shared/tickets/spellings.ts';
import {
  blankAsText,
  choice,
  date,
  number,
  required,
  text,
} from '../../../src/shared/quickbase/typed-values.ts';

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

/**
 * A priority, status or date that cannot be read is left out and reported. The rest still counts:
 * an odd status must not keep a reassignment from the tablets.
 */
export function readAssignment(
  values: NamedValues<'assignments'>,
  mapping: Mapping,
  report: (problem: string) => void,
): Partial<SharedFields> {
  function ifReadable<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      report(`${messageOf(error)} That field was left as it was.`);
      return undefined;
    }
  }

  return {
    ticket_number: required(text(values.number), 'Ticket Number'),
    title: text(values.title) ?? 'Untitled',
    description: text(values.description),
    priority: ifReadable(() => readPriority(values.priority, mapping)),
    status: ifReadable(() => readStatus(values.status, mapping)),
    site_name: text(values.siteName),
    equipment_name: text(values.equipmentName),
    due_date: ifReadable(() => date(values.dueDate, 'Due Date')),
    assigned_employee_id: text(values.employeeId),
    quickbase_job_id: number(values.job, 'Related Job'),
  };
}

function readPriority(value: unknown, { priorityLabels }: Mapping): SharedFields['priority'] {
  const spellings = {
    high: [priorityLabels.high, ...PRIORITY_SPELLINGS.high],
    medium: [priorityLabels.medium, ...PRIORITY_SPELLINGS.medium],
    low: [priorityLabels.low, ...PRIORITY_SPELLINGS.low],
  };
  return choice(value, 'Priority', spellings) ?? 'medium';
}

function readStatus(value: unknown, { statusLabels }: Mapping): SharedFields['status'] {
  const spellings = {
    open: [statusLabels.open, ...STATUS_SPELLINGS.open],
    in_progress: [statusLabels.in_progress, ...STATUS_SPELLINGS.in_progress],
    completed: [statusLabels.completed, ...STATUS_SPELLINGS.completed],
  };
  return choice(value, 'Status', spellings) ?? 'open';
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
    job: fields.quickbase_job_id,
  };
}
