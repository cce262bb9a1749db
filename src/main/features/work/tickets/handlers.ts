import type { ticketCalls } from '#shared/work/tickets/calls.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asUser, atDesk } from '#main/features/platform/accounts/author.ts';
import { openCallOut } from './call-out.ts';
import { cancelTicket, endHold, holdTicket, markSeen } from './holds.ts';
import { findTicket, listTickets, ticketsAssignedTo, ticketsOfDay } from './queries.ts';
import { attachForm } from './reuse.ts';
import { ticketCreation, ticketUpdate } from './save.ts';

export const ticketHandlers: Handlers<Omit<typeof ticketCalls, 'tickets.complete'>> = {
  'service_tickets.create': atDesk('dispatch', async (author, input) =>
    author.record(await ticketCreation(author, input)),
  ),
  'service_tickets.update': atDesk('dispatch', async (author, input) =>
    author.record(await ticketUpdate(author, input)),
  ),

  'tickets.list': (input, { db, userId, now }) => listTickets(db, userId, input, now),

  'tickets.get': ({ id }, { db, userId, now }) => findTicket(db, userId, id, now),

  'tickets.names': (_input, { db, userId }) =>
    ticketsAssignedTo(db, userId).select(['id', 'ticket_number', 'title']).execute(),

  'tickets.day': ({ today }, { db, userId, now }) => ticketsOfDay(db, userId, today, now),
  'tickets.cancel': atDesk('dispatch', cancelTicket),
  'tickets.hold': atDesk('dispatch', holdTicket),
  'tickets.endHold': atDesk('dispatch', endHold),
  'tickets.markSeen': atDesk('dispatch', markSeen),
  'tickets.attach': asUser(attachForm),
  'tickets.callOut': asUser(openCallOut),
};
