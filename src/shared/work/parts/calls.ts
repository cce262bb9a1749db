import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { pageOf } from '../../platform/paging.ts';
import { searchText } from '../../platform/search.ts';
import { id } from '../../platform/values.ts';
import { ticketNameSchema, ticketStatusSchema } from '../tickets/ticket.ts';
import { partsTable, partUsesTable, returnVisitsTable } from './tables.ts';

export const partCalls = {
  'parts.find': call(z.object({ search: searchText }), pageOf(partsTable.row), ['parts']),
  /** Leaves out removed parts, and return visits that have been handled. */
  'parts.onTicket': call(
    z.object({ ticket_id: id }),
    z.object({
      /** Anyone on the crew can change one that was quoted. */
      uses: z.array(partUsesTable.row.extend({ is_quoted: z.boolean() })),
      /** The quoted parts that nobody has recorded yet. */
      to_confirm: z.array(
        partUsesTable.row.pick({ id: true, part_id: true, description: true, quantity: true }),
      ),
      return_visits: z.array(returnVisitsTable.row),
    }),
    ['part_uses', 'return_visits', 'quoted_parts', 'parts'],
  ),
  /** Records quoted parts as used, in the quantities that were quoted. */
  'parts.confirm': call(z.object({ ticket_id: id, ids: z.array(id) }), nothing),
  /** The requests for a return visit that the office has not handled yet. */
  'parts.returnVisits': call(
    nothing,
    z.array(
      returnVisitsTable.row.extend({
        ticket: ticketNameSchema.extend({ status: ticketStatusSchema, version: z.number() }),
      }),
    ),
    ['return_visits', 'service_tickets'],
  ),
};
