import { z } from 'zod';
import { jobSchema, ticketSchema } from '../../../shared/tickets/ticket.ts';
import { id, instant } from '../../../shared/values.ts';
import type { Pulled } from '../../db/pulled.ts';
import { syncedColumns } from '../../sync/rules.ts';

/** Only on this device: the batch that a row was imported in, until the server sends the row back. */
const import_id = id.nullable().default(null);

export const jobsTable = {
  name: 'jobs',
  columns: syncedColumns.extend({
    ...jobSchema.shape,
    quickbase_record_id: z.number().nullable(),
    import_id,
    deleted_at: instant.nullable(),
  }),
  keptFor: ['time_cards.job_id', 'form_submissions.job_id', 'form_drafts.job_id'],
};

export const ticketsTable = {
  name: 'service_tickets',
  columns: syncedColumns.extend({
    ...ticketSchema.shape,
    assigned_to: id.nullable(),
    assigned_employee_id: z.string().nullable(),
    dispatched_at: instant.nullable().default(null),
    taken_from: z.array(id).default([]),
    job_id: id.nullable(),
    import_id,
    deleted_at: instant.nullable(),
  }),
  keptFor: ['time_cards.ticket_id', 'form_submissions.ticket_id', 'form_drafts.ticket_id'],
};

export const ticketTables = [jobsTable, ticketsTable];

export interface TicketTables {
  jobs: Pulled<typeof jobsTable>;
  service_tickets: Pulled<typeof ticketsTable>;
}
