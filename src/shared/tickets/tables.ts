import { z } from 'zod';
import { choice, date, reference, requiredText, text, value } from '../declare/fields.ts';
import { defineTable, type Entry } from '../declare/table.ts';
import { id, instant } from '../values.ts';
import { PRIORITY_SPELLINGS, STATUS_SPELLINGS } from './spellings.ts';

/** The cranes to inspect, each with its template's key. */
const roundSchema = z
  .array(z.object({ id, template_id: z.string().max(100) }))
  .max(500, 'A ticket can have at most 500 cranes.');

export const ticketsTable = defineTable('service_tickets', {
  audience: { of: 'owner', column: 'assigned_to', while: { deleted_at: null } },
  editing: {
    by: 'office',
    noun: 'ticket',
    create: 'ticket.create',
    update: 'ticket.update',
    stamps: 'dispatched_at',
  },
  knownBy: 'ticket_number',
  fields: {
    ticket_number: requiredText('Ticket Number', 100, { unique: true }),
    title: requiredText('Title', 500),
    description: text('Description', 10_000),
    priority: choice('Priority', PRIORITY_SPELLINGS, 'medium'),
    status: choice('Status', STATUS_SPELLINGS, 'open'),
    site_name: text('Site', 500),
    equipment_name: text('Equipment', 500),
    due_date: date('Due Date'),
    assigned_to: reference('Technician', 'profiles'),
    job_id: reference('Job', 'jobs'),
    site_id: reference('Registered Site', 'sites'),
    cranes: value('Cranes', roundSchema.nullable().catch(null), { initial: null }),
  },
  columns: {
    /** QuickBase's assignee, who may have no account. */
    assigned_employee_id: z.string().nullable(),
    /** When the office last changed it. */
    dispatched_at: instant.nullable(),
    /** Earlier assignees, whose tablets may still show it. */
    taken_from: z.array(id),
    created_at: instant,
    deleted_at: instant.nullable(),
  },
});
export type TicketEntry = Entry<typeof ticketsTable>;
