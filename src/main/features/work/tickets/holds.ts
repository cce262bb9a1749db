// Canceling a ticket and putting it on hold.
import { sql, type Expression, type SqlBool } from 'kysely';
import { InvalidError } from '#shared/platform/errors.ts';
import { formatDate, localDate, systemZone } from '#shared/platform/wall-time.ts';
import { ticketsTable } from '#shared/work/tickets/tables.ts';
import { getRow } from '#main/db/rows.ts';
import type { Author, Command } from '#main/features/platform/accounts/author.ts';
import type { Change } from '#main/sync/change.ts';

/**
 * For a query on `service_tickets`: it has something that can be billed.
 * The server has this rule too, as `private.has_work`. holds.test.ts checks that they agree.
 */
export const HAS_WORK = sql<SqlBool>`(
  exists (select 1 from time_cards where ticket_id = service_tickets.id and voided_at is null)
  or exists (select 1 from part_uses where ticket_id = service_tickets.id and not is_void)
  or exists (select 1 from expenses where ticket_id = service_tickets.id and not is_void)
  or exists (select 1 from inspections where ticket_id = service_tickets.id)
)`;

/** For a query on `service_tickets`. */
export function isNotOnHold(today: string): Expression<SqlBool> {
  return sql`(hold_until is null or hold_until <= ${today})`;
}

export const cancelTicket: Command<'tickets.cancel'> = async (author, { id, reason }) => {
  const { db, now } = author;
  const ticket = await getRow(db, 'service_tickets', id, 'ticket');
  if (ticket.cancel_reason === reason) return;
  if (ticket.deleted_at !== null && ticket.cancel_reason === null)
    throw new InvalidError('That ticket was canceled or deleted in QuickBase. Change it there.');
  if (reason !== null) {
    const worked = db.selectFrom('service_tickets').select('id').where('id', '=', id);
    if (ticket.status === 'completed' || (await worked.where(HAS_WORK).executeTakeFirst()))
      throw new InvalidError(
        'Work has been recorded on this ticket, so it cannot be canceled. Complete it instead.',
      );
  }
  await recordOn(author, id, reason === null ? 'Bring back' : 'Cancel', reason, {
    kind: 'ticket.cancel',
    fields: { cancel_reason: reason },
    derived: {
      deleted_at: reason && now.toISOString(),
      is_newly_withdrawn: false,
      ...(reason === null &&
        ticket.is_emergency && { emergency_number: ticket.emergency_number + 1 }),
    },
  });
};

export const holdTicket: Command<'tickets.hold'> = async (author, { id, reason, until }) => {
  if (until <= localDate(author.now, systemZone()))
    throw new InvalidError('Until must be after today.', 'until');
  await recordOn(author, id, 'Hold', `${reason}, until ${formatDate(until)}`, {
    kind: 'ticket.hold',
    fields: { hold_reason: reason, hold_until: until },
  });
};

export const endHold: Command<'tickets.endHold'> = (author, { id }) =>
  recordOn(author, id, 'End the hold on', null, {
    kind: 'ticket.hold',
    fields: { hold_reason: null, hold_until: null },
  });

export const markSeen: Command<'tickets.markSeen'> = (author, { id }) =>
  recordOn(author, id, 'Mark as seen', null, {
    kind: 'ticket.mark_seen',
    fields: {},
    derived: { is_new_call_out: false, is_newly_withdrawn: false },
  });

async function recordOn(
  { db, record }: Author,
  id: string,
  action: string,
  reason: string | null,
  change: Pick<Change, 'kind' | 'fields' | 'derived'>,
): Promise<void> {
  const { version, ticket_number } = await getRow(db, 'service_tickets', id, 'ticket');
  await record({
    ...change,
    table: ticketsTable,
    rowId: id,
    baseVersion: version,
    summary: {
      title: `${action} ticket ${ticket_number}`,
      details: reason === null ? [] : [{ label: 'Why', value: reason }],
    },
  });
}
