import { isOffTheBoard, staysCompleted } from '#shared/office/dispatch/assignment.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { visitsOf, withVisits, type Visit } from '#shared/work/visits/visits.ts';
import { getRow } from '#main/db/rows.ts';
import type { Command } from '#main/features/platform/accounts/author.ts';
import { withLists } from '#main/features/work/tickets/lists.ts';
import { ticketUpdate } from '#main/features/work/tickets/save.ts';

/** Moves all of the visits or none. An undo reverses one move, and never anyone's later change. */
export const moveVisits: Command<'dispatch.move'> = async (author, { moves, is_undo }) => {
  const { db } = author;
  for (const [id, ofTicket] of Map.groupBy(moves, (move) => move.id)) {
    const ticket = await withLists(db, await getRow(db, 'service_tickets', id, 'ticket'));
    const before = visitsOf(ticket);
    const hasChanged = ofTicket.some(({ visit_id, from }) => {
      const visit = before.find((one) => one.id === visit_id);
      return (
        visit === undefined ||
        (is_undo && (visit.technician_id !== from.assigned_to || visit.day !== from.due_date))
      );
    });
    if (hasChanged)
      throw new InvalidError(
        `#${ticket.ticket_number} has changed since, so it stays where it is.`,
      );

    const visits = before.map((visit) => {
      const to = ofTicket.find((move) => move.visit_id === visit.id)?.to;
      return to ? { ...visit, technician_id: to.assigned_to, day: to.due_date } : visit;
    });
    if (!is_undo && bookings(visits) < bookings(before))
      throw new InvalidError(
        `That technician already has a visit for #${ticket.ticket_number} on that day.`,
      );
    if (visits.length > 1 && ofTicket.some(({ to }) => to.due_date === null))
      throw new InvalidError(`#${ticket.ticket_number} has several visits, and each needs a day.`);
    // An undo restores the earlier lead. Whoever gets the lead's visit on the first day becomes the lead.
    const lead = (is_undo && ofTicket[0]?.lead) || ticket.assigned_to;
    const handedOver = ofTicket.find(({ from }) => from.assigned_to === ticket.assigned_to);
    const changes = withVisits({ assigned_to: lead }, visits, handedOver?.to.assigned_to);
    if (isOffTheBoard({ ...changes, status: ticket.status }))
      throw new InvalidError(staysCompleted(ticket));

    const version = is_undo ? ticket.version : Math.min(...ofTicket.map((move) => move.version));
    await author.record(await ticketUpdate(author, { id, version, changes }));
  }
};

/** One person on one day counts once, unless the visits start at different times. */
function bookings(visits: Visit[]): number {
  return new Set(
    visits.map(({ id, technician_id, day, start }) =>
      technician_id === null ? id : `${technician_id} ${day} ${start}`,
    ),
  ).size;
}
