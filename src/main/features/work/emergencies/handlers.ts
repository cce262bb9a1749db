import type { emergencyCalls } from '#shared/work/emergencies/calls.ts';
import { receiptsTable } from '#shared/work/tickets/tables.ts';
import { getRow } from '#main/db/rows.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asUser } from '#main/features/platform/accounts/author.ts';
import { creationOf } from '#main/features/platform/crud/changes.ts';
import { listAlerts } from './alerts.ts';

export const emergencyHandlers: Handlers<typeof emergencyCalls> = {
  'emergencies.list': (_input, { db, userId }) => listAlerts(db, userId),

  'ticket_receipts.create': asUser(async (author, { id, entry: { ticket_id } }) => {
    const ticket = await getRow(author.db, 'service_tickets', ticket_id, 'ticket');
    // Just after an update, the number is 0 until the device has fetched it.
    const emergency_number = Math.max(1, ticket.emergency_number);
    const entry = { ticket_id, emergency_number, is_acknowledged: true };
    await author.record(await creationOf(author, receiptsTable, { id, entry }));
  }),
};
