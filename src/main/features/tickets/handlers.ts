import type { ticketCalls } from '../../../shared/tickets/calls.ts';
import type { Handlers } from '../feature.ts';
import { asUser } from '../users/author.ts';
import { completeTicket } from './complete.ts';
import { findTicket, listTickets, ticketsAssignedTo } from './queries.ts';

export const ticketHandlers: Handlers<typeof ticketCalls> = {
  'tickets.list': (input, { db, userId }) => listTickets(db, userId, input),

  'tickets.get': ({ id }, { db, userId }) => findTicket(db, userId, id),

  'tickets.names': (_input, { db, userId }) =>
    ticketsAssignedTo(db, userId).select(['id', 'ticket_number', 'title']).execute(),

  'tickets.complete': asUser(completeTicket),
};
