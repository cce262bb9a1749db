import { sql, type SqlBool } from 'kysely';
import { AppError } from '../../../shared/errors.ts';
import { REPORT_ID } from '../../../shared/forms/shipped/index.ts';
import type { InternalReport } from '../../../shared/papers/papers.ts';
import { ticketsTable } from '../../../shared/tickets/tables.ts';
import { displayName, isAdmin, isInOffice } from '../../../shared/users/calls.ts';
import { fromStored } from '../../db/read-row.ts';
import { getRow } from '../../db/rows.ts';
import type { Workspace } from '../../workspace.ts';
import { placeOfWork } from '../customers/place.ts';
import { readRecords } from '../records/queries.ts';
import { paidCardsOnTicket } from '../time-cards/queries.ts';
import { namesOfPeople } from '../users/names.ts';
import { ownProfile } from '../users/profile.ts';
import { internalForm } from './form-paper.ts';

export async function readInternalReport(
  workspace: Workspace,
  ticket_id: string,
): Promise<InternalReport> {
  const { db } = workspace.store;
  const ticket = await getRow(db, 'service_tickets', ticket_id, 'ticket');
  const place = await placeOfWork(db, { ticket_id, job_id: ticket.job_id });
  const profile = await ownProfile(workspace);
  // Dispatch lacks the cards, and payroll the photos.
  if (isInOffice(profile) && !isAdmin(profile) && ticket.assigned_to !== profile.id)
    throw new AppError(
      'invalid',
      "This report lists everyone's hours and forms, so it takes an admin.",
    );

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
