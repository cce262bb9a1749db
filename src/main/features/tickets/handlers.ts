import type { ticketCalls } from '../../../shared/tickets/calls.ts';
import type { Handlers } from '../feature.ts';
import { completeTicket } from './complete.ts';
import { findTicket, listTickets, ticketsAssignedTo } from './queries.ts';

export const ticketHandlers: Handlers<typeof ticketCalls> = {
  'tickets.list': (input, { workspace: { store, user } }) => listTickets(store.db, user.id, input),

  'tickets.get': ({ id }, { workspace: { store, user } }) => findTicket(store.db, user.id, id),

  'tickets.names': (_input, { workspace: { store, user } }) =>
    ticketsAssignedTo(store.db, user.id).select(['id', 'ticket_number', 'title']).execute(),

  'tickets.complete': ({ id }, { workspace }) => completeTicket(workspace, id),
};
