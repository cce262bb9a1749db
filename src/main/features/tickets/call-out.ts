import type { ParsedInput } from '../../../shared/contract.ts';
import { ticketsTable } from '../../../shared/tickets/tables.ts';
import { shortCode } from '../../../shared/values.ts';
import { findRow } from '../../db/rows.ts';
import { newRow } from '../entries/changes.ts';
import { detailsOf } from '../entries/summary.ts';
import type { Author } from '../users/author.ts';

export async function openCallOut(
  author: Author,
  { id, today, ...typed }: ParsedInput<'tickets.callOut'>,
): Promise<void> {
  const { db, userId, record } = author;
  if (await findRow(db, 'service_tickets', id)) return;
  const fields = { ...typed, ticket_number: `C-${shortCode(id)}`, due_date: today };
  const row = newRow(author, ticketsTable, id, fields);
  await record({
    ...row,
    kind: 'ticket.call_out',
    derived: { ...row.derived, assigned_to: userId, priority: 'high', status: 'open' },
    summary: { title: 'Call-out', details: await detailsOf(db, ticketsTable, fields) },
  });
}
