import { AppError } from '../../../shared/errors.ts';
import { canComplete, ticketProgress } from '../../../shared/tickets/progress.ts';
import { ticketsTable } from '../../../shared/tickets/tables.ts';
import type { Author } from '../users/author.ts';
import { ticketDetails, ticketsAssignedTo, workOn } from './queries.ts';

export async function completeTicket(
  { db, userId, record }: Author,
  { id }: { id: string },
): Promise<void> {
  const ticket = await ticketsAssignedTo(db, userId)
    .select(['status', 'version'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (ticket === undefined)
    throw new AppError('not_found', 'This ticket is no longer assigned to you.');
  if (ticket.status === 'completed') return;

  const { cards, forms } = await workOn(db, userId, [id]);
  if (!canComplete(ticketProgress(cards, forms))) {
    throw new AppError('invalid', 'A ticket needs a finished time card, a JSA and a DVIR first.');
  }

  await record({
    kind: 'ticket.complete',
    table: ticketsTable,
    rowId: id,
    baseVersion: ticket.version,
    fields: {},
    derived: { status: 'completed' },
    after: [...cards, ...forms].map((work) => work.id),
    summary: { title: 'Complete Ticket', details: await ticketDetails(db, id) },
  });
}
