import { sql, type SqlBool } from 'kysely';
import { REPORT_ID } from '#shared/inspection/forms/shipped/index.ts';
import type { InternalReport } from '#shared/inspection/pdf/forms.ts';
import { displayName, isAdmin, isInOffice } from '#shared/platform/accounts/calls.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { ticketsTable } from '#shared/work/tickets/tables.ts';
import { fromStored } from '#main/db/read-row.ts';
import { getRow } from '#main/db/rows.ts';
import { paidCardsOnTicket } from '#main/features/pay/time-cards/queries.ts';
import { namesOfPeople } from '#main/features/platform/accounts/names.ts';
import { ownProfile } from '#main/features/platform/accounts/profile.ts';
import { placeOfWork } from '#main/features/work/jobs/place-of-work.ts';
import type { Workspace } from '#main/workspace.ts';
import { readRecords } from '../form-archive/queries.ts';
import { internalForm } from './printed-form.ts';

export async function readInternalReport(
  workspace: Workspace,
  ticket_id: string,
): Promise<InternalReport> {
  const { db } = workspace.store;
  const ticket = await getRow(db, 'service_tickets', ticket_id, 'ticket');
  const place = await placeOfWork(db, { ticket_id, job_id: ticket.job_id });
  const profile = await ownProfile(workspace);
  // The report needs both time cards and photos, and only an admin in the office has both.
  if (isInOffice(profile) && !isAdmin(profile) && ticket.assigned_to !== profile.id)
    throw new InvalidError("This report lists everyone's hours and forms, so it takes an admin.");

  const names = await namesOfPeople(db);
  const cards = (await paidCardsOnTicket(db, ticket_id)).map((card) => ({
    ...card,
    technician: names.get(card.user_id) ?? '',
  }));
  const isOnTicket = sql<SqlBool>`ticket_id = ${ticket_id} and template_id <> ${REPORT_ID}`;
  const records = await readRecords(workspace, isOnTicket);
  return {
    copy: 'internal',
    ticket: fromStored(ticketsTable, ticket),
    place,
    only_work_of: isAdmin(profile) ? null : displayName(profile),
    cards,
    forms: await Promise.all(records.map((record) => internalForm(db, record))),
  };
}
