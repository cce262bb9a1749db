import { z } from 'zod';
import { call, nothing } from '../call.ts';
import { listLimit, pageOf } from '../paging.ts';
import { searchText } from '../search.ts';
import { ticketProgressSchema } from '../tickets/progress.ts';
import { jobSchema, prioritySchema, ticketSchema } from '../tickets/ticket.ts';
import { dateRangeSchema } from '../time/date-range.ts';
import { calendarDate, id, instant } from '../values.ts';
import { clashSchema } from './clashes.ts';
import { jobEntrySchema, ticketEntrySchema } from './entries.ts';

const technicianSchema = z.object({
  id,
  name: z.string(),
  is_active: z.boolean(),
  /** Without one, QuickBase cannot be told that a ticket is theirs. */
  has_employee_id: z.boolean(),
  /** Of whichever of their devices made contact last. */
  last_contact_at: instant.nullable(),
  /** Those that they use. */
  devices: z.array(
    z.object({
      name: z.string(),
      last_contact_at: instant,
      /** Of the latest change to their tickets that it has stored. */
      received_through: instant.nullable(),
    }),
  ),
  on_the_clock: z.object({ since: instant, place: z.string().nullable() }).nullable(),
});
export type Technician = z.infer<typeof technicianSchema>;

const boardTicketSchema = ticketSchema
  .pick({ id: true, ticket_number: true, title: true, priority: true, status: true })
  .extend({
    version: z.number(),
    due_date: z.string().nullable(),
    assigned_to: z.string().nullable(),
    /** Its job, customer, site and equipment, in one line. */
    place: z.string(),
    /** The assignee's own work, as they see it. */
    progress: ticketProgressSchema,
    /** When the office last changed it. */
    dispatched_at: z.string().nullable(),
    /** Earlier assignees, whose tablets may still show it. */
    taken_from: z.array(z.string()),
    /** QuickBase's assignee, if no account has that employee id. */
    outside_assignee: z.string().nullable(),
    /** A change to it has yet to leave this device. */
    is_unsent: z.boolean(),
    /** Why QuickBase will not take the latest change to it. */
    quickbase_refusal: z.string().nullable(),
  });
export type BoardTicket = z.infer<typeof boardTicketSchema>;

export const queueSchema = z.enum(['unassigned', 'undated', 'overdue', 'refused', 'all']);
export type Queue = z.infer<typeof queueSchema>;

const editedTicketSchema = ticketSchema.extend({
  version: z.number(),
  assigned_to: id.nullable(),
  /** QuickBase's assignee, who may have no account. */
  assigned_employee_id: z.string().nullable(),
  job_id: id.nullable(),
});
export type EditedTicket = z.infer<typeof editedTicketSchema>;

const editedJobSchema = jobSchema.extend({ version: z.number() });
export type EditedJob = z.infer<typeof editedJobSchema>;

const ticketFilter = { search: searchText, priority: prioritySchema.nullable().default(null) };

const JOB_TABLES = ['jobs', 'import_batches'];
const BOARD_TABLES = [
  ...JOB_TABLES,
  'service_tickets',
  'time_cards',
  'form_submissions',
  'outbox',
  'profiles',
  'quickbase_refusals',
];

/** In an edit, `changes` holds only what the user changed since they saw `version`. */
export const dispatchCalls = {
  /** Everyone with an account, by name. */
  'dispatch.technicians': call(nothing, z.array(technicianSchema), [
    'profiles',
    'devices',
    'time_cards',
    'service_tickets',
    'jobs',
  ]),
  /**
   * Every lane, with how many of its tickets are due on these days, and the tickets themselves for
   * the lanes `from` up to `to`. A search brings the lanes that it finds to the top.
   */
  'dispatch.board': call(
    z.object({
      ...ticketFilter,
      range: dateRangeSchema,
      only_on_the_clock: z.boolean().default(false),
      from: z.int().nonnegative().default(0),
      to: z.int().optional(),
    }),
    z.object({
      range: dateRangeSchema,
      lanes: z.array(z.object({ id: z.string(), count: z.number() })),
      tickets: z.array(boardTicketSchema),
    }),
    BOARD_TABLES,
  ),
  'dispatch.queue': call(
    z.object({
      queue: queueSchema,
      today: calendarDate,
      ...ticketFilter,
      limit: listLimit,
    }),
    pageOf(boardTicketSchema),
    BOARD_TABLES,
  ),
  'dispatch.ticket': call(z.object({ id }), editedTicketSchema),
  /** One ticket as the board shows it. Null once it is deleted. */
  'dispatch.boardTicket': call(z.object({ id }), boardTicketSchema.nullable(), BOARD_TABLES),
  'dispatch.nextTicketNumber': call(nothing, z.string()),
  /** With `defect_id`, the ticket is that defect's repair. */
  'dispatch.createTicket': call(
    z.object({ id, entry: ticketEntrySchema, defect_id: id.optional() }),
    nothing,
  ),
  'dispatch.updateTicket': call(
    z.object({ id, version: z.number(), changes: ticketEntrySchema.partial() }),
    nothing,
  ),

  'dispatch.jobs': call(
    z.object({ search: searchText, limit: listLimit }),
    pageOf(editedJobSchema),
    JOB_TABLES,
  ),
  'dispatch.createJob': call(z.object({ id, entry: jobEntrySchema }), nothing),
  'dispatch.updateJob': call(
    z.object({ id, version: z.number(), changes: jobEntrySchema.partial() }),
    nothing,
  ),

  /** What QuickBase will not take: how many tickets, and which jobs. */
  'dispatch.refusals': call(
    nothing,
    z.object({ tickets: z.number(), jobs: z.array(editedJobSchema.extend({ cause: z.string() })) }),
    [...JOB_TABLES, 'service_tickets', 'quickbase_refusals'],
  ),

  'dispatch.clashes': call(nothing, z.array(clashSchema), [
    ...JOB_TABLES,
    'clashes',
    'service_tickets',
    'profiles',
    'outbox',
  ]),
  /** `others` are the values that were shown with this one. One that arrived since is asked about anew. */
  'dispatch.settleClash': call(
    z.object({ id, takesLostValue: z.boolean(), others: z.array(id).default([]) }),
    nothing,
  ),
};
