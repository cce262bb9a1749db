import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { id } from '../../platform/values.ts';
import { ticketsTable } from '../tickets/tables.ts';

const alertSchema = ticketsTable.row
  .pick({ id: true, ticket_number: true, title: true, site_name: true, emergency_number: true })
  .extend({
    /**
     * `own` is an emergency that the user has yet to acknowledge. Dispatch also gets each that none of its crew has
     * acknowledged, and each call-out that the office has yet to see.
     */
    kind: z.enum(['own', 'unacknowledged', 'call_out']),
    crew: z.array(z.string()),
  });
export type Alert = z.infer<typeof alertSchema>;

export const emergencyCalls = {
  'emergencies.list': call(nothing, z.array(alertSchema), [
    'service_tickets',
    'visits',
    'ticket_receipts',
    'profiles',
    'user_roles',
  ]),
  /** In place of the generic call. It acknowledges the emergency that this device knows of, and no later one. */
  'ticket_receipts.create': call(z.object({ id, entry: z.object({ ticket_id: id }) }), nothing),
};
