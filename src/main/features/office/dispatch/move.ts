import type { ParsedInput } from '#shared/contract.ts';
import { isOffTheBoard, staysCompleted } from '#shared/office/dispatch/assignment.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { ticketsTable } from '#shared/work/tickets/tables.ts';
import { crewOf, visitsOf, withVisits, type Visit } from '#shared/work/visits/visits.ts';
import { fromStored } from '#main/db/read-row.ts';
import { getRow } from '#main/db/rows.ts';
import type { Command } from '#main/features/platform/accounts/author.ts';
import { updateOf } from '#main/features/platform/crud/changes.ts';

/** Moves all of the visits or none. An undo reverses one move, and never anyone's later change. */
export const moveVisits: Command<'dispatch.move'> = async (author, { moves, is_undo }) => {
  for (const [id, ofTicket] of Map.groupBy(moves, (move) => move.id)) {
    const ticket = fromStored(
      ticketsTable,
      await getRow(author.db, 'service_tickets', id, 'ticket'),
    );
    const before = visitsOf(ticket);
    const hasChanged = ofTicket.some((move) => {
      const [visit, { from }] = [visitNamed(before, move), move];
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
      const to = ofTicket.find((move) => visitNamed(before, move) === visit)?.to;
      return to ? { ...visit, technician_id: to.assigned_to, day: to.due_date } : visit;
    });
    // When the lead's last visit is moved, whoever gets it becomes the lead. An undo restores the earlier lead.
    const newLead = ofTicket.find(({ from }) => from.assigned_to === ticket.assigned_to)?.to
      .assigned_to;
    const wanted = [is_undo ? ofTicket[0]?.lead : null, ticket.assigned_to, newLead];
    const changes = withVisits(
      { assigned_to: wanted.find((person) => person && crewOf(visits).includes(person)) ?? null },
      visits,
    );
    if (isOffTheBoard({ ...changes, status: ticket.status }))
      throw new InvalidError(staysCompleted(ticket));

    const version = is_undo ? ticket.version : Math.min(...ofTicket.map((move) => move.version));
    await author.record(
      await updateOf(author, ticketsTable, { id, version, changes: { ...changes } }),
    );
  }
};

/** When only one visit is left on a ticket, that visit has the ticket's id. */
function visitNamed(
  visits: Visit[],
  { visit_id, from }: ParsedInput<'dispatch.move'>['moves'][number],
): Visit | undefined {
  const isAlone = ({ technician_id, day }: Visit): boolean =>
    visits.length === 1 && technician_id === from.assigned_to && day === from.due_date;
  return visits.find((visit) => visit.id === visit_id || isAlone(visit));
}
