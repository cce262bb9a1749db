import type { ticketCalls } from '../../../shared/tickets/calls.ts';
import type { Handlers } from '../feature.ts';
import { asUser } from '../users/author.ts';
import { openCallOut } from './call-out.ts';
import { completeTicket } from './complete.ts';
import { findTicket, listTickets, ticketsAssignedTo, ticketsOfDay } from './queries.ts';
import { attachForm } from './reuse.ts';

export const ticketHandlers: Handlers<typeof ticketCalls> = {
  'tickets.list': (input, { db, userId, now }) => listTickets(db, userId, input, now),

  'tickets.get': ({ id }, { db, userId, now }) => findTicket(db, userId, id, now),

  'tickets.names': (_input, { db, userId }) =>
    ticketsAssignedTo(db, userId).select(['id', 'ticket_number', 'title']).execute(),

  'tickets.day': ({ today }, { db, userId, now }) => ticketsOfDay(db, userId, today, now),
  'tickets.attach': asUser(attachForm),
  'tickets.callOut': asUser(openCallOut),
  'tickets.complete': asUser(completeTicket),
};
