import type { ParsedInput } from '../../../shared/contract.ts';
import { isOffTheBoard, staysCompleted } from '../../../shared/dispatch/assignment.ts';
import { AppError } from '../../../shared/errors.ts';
import { ticketsTable } from '../../../shared/tickets/tables.ts';
import { visitsOf, withVisits, type Visit } from '../../../shared/visits/visits.ts';
import { fromStored } from '../../db/read-row.ts';
import { getRow } from '../../db/rows.ts';
import { updateOf } from '../entries/changes.ts';
import type { Author } from '../users/author.ts';

/** All of them or none. An undo takes back one move, and never a later change by anyone. */
export async function moveVisits(
  author: Author,
  { moves, is_undo }: ParsedInput<'dispatch.move'>,
): Promise<void> {
  for (const [id, ofTicket] of Map.groupBy(moves, (move) => move.id)) {
    const ticket = fromStored(
      ticketsTable,
      await getRow(author.db, 'service_tickets', id, 'ticket'),
    );
    const before = visitsOf(ticket);
    const hasChanged = ofTicket.some(({ visit_id, from }) => {
      const visit = visitNamed(before, visit_id);
      return (
        visit === undefined ||
        (is_undo && (visit.technician_id !== from.assigned_to || visit.day !== from.due_date))
      );
    });
    if (hasChanged)
      throw new AppError(
        'invalid',
        `#${ticket.ticket_number} has changed since, so it stays where it is.`,
      );

    const visits = before.map((visit) => {
      const to = ofTicket.find(({ visit_id }) => visitNamed(before, visit_id) === visit)?.to;
      return to ? { ...visit, technician_id: to.assigned_to, day: to.due_date } : visit;
    });
    const leadsMove = ofTicket.find(({ from }) => from.assigned_to === ticket.assigned_to);
    const isLeadGone = !visits.some(({ technician_id }) => technician_id === ticket.assigned_to);
    const changes = withVisits(isLeadGone && leadsMove ? leadsMove.to : ticket, visits);
    if (isOffTheBoard({ ...changes, status: ticket.status }))
      throw new AppError('invalid', staysCompleted(ticket));

    const version = is_undo ? ticket.version : Math.min(...ofTicket.map((move) => move.version));
    await author.record(
      await updateOf(author, ticketsTable, { id, version, changes: { ...changes } }),
    );
  }
}

function visitNamed(visits: Visit[], id: string): Visit | undefined {
  return visits.length === 1 ? visits[0] : visits.find((visit) => visit.id === id);
}
