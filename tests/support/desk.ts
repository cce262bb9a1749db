// What a dispatcher does at a desk.
import { randomUUID } from 'node:crypto';
import type { TicketEntry } from '#shared/work/tickets/tables.ts';
import type { Device } from './device.ts';
import { ticketEntry } from './entries.ts';

export async function edit(desk: Device, { id }: { id: string }, changes: Partial<TicketEntry>) {
  const { version } = await desk.call('dispatch.ticket', { id });
  await desk.call('service_tickets.update', { id, version, changes });
}

export async function create(desk: Device, values: Partial<TicketEntry>) {
  const id = randomUUID();
  await desk.call('service_tickets.create', {
    id,
    entry: ticketEntry({ ticket_number: id.slice(0, 8), ...values }),
  });
  return { id };
}

/** After a sync. */
export async function clashesOf(desk: Device, { id }: { id: string }) {
  await desk.sync();
  return (await desk.call('dispatch.clashes')).filter(({ row_id }) => row_id === id);
}
