import { z } from 'zod';
import { call, nothing } from '../call.ts';
import { dateRangeSchema } from '../date-range.ts';
import { jobSchema } from '../jobs/job.ts';
import { listLimit, pageOf } from '../paging.ts';
import { searchText } from '../search.ts';
import { id } from '../values.ts';
import { ticketProgressSchema } from './progress.ts';
import { ticketNameSchema, ticketSchema } from './ticket.ts';

const assignedTicketSchema = ticketSchema.extend({
  job: jobSchema.nullable(),
  progress: ticketProgressSchema,
});
export type AssignedTicket = z.infer<typeof assignedTicketSchema>;

const TICKET_TABLES = ['service_tickets', 'jobs', 'time_cards', 'form_submissions'];

export const ticketCalls = {
  'tickets.list': call(
    z.object({
      limit: listLimit,
      search: searchText,
      due: dateRangeSchema.nullable().default(null),
    }),
    pageOf(assignedTicketSchema),
    TICKET_TABLES,
  ),
  'tickets.get': call(z.object({ id: z.string() }), assignedTicketSchema.nullable(), TICKET_TABLES),
  'tickets.names': call(nothing, z.array(ticketNameSchema), ['service_tickets']),
  'tickets.complete': call(z.object({ id }), nothing),
};
