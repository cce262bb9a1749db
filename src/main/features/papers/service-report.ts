import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { ParsedInput } from '../../../shared/contract.ts';
import { AppError } from '../../../shared/errors.ts';
import { REPORT_ID } from '../../../shared/forms/shipped/index.ts';
import { daysOfWork, type ServiceReport } from '../../../shared/papers/papers.ts';
import { ticketsTable } from '../../../shared/tickets/tables.ts';
import { displayName, isAdmin, isInOffice } from '../../../shared/users/calls.ts';
import type { Database } from '../../db/open.ts';
import { fromStored } from '../../db/read-row.ts';
import { getRow } from '../../db/rows.ts';
import type { Workspace } from '../../workspace.ts';
import { placeOfWork } from '../customers/place.ts';
import { IS_ACCEPTED, IS_FOR_CUSTOMER } from '../forms/kinds.ts';
import { readRecords } from '../records/queries.ts';
import { paidCardsOnTicket } from '../time-cards/queries.ts';
import { namesOfPeople } from '../users/names.ts';
import { ownProfile } from '../users/profile.ts';
import { customerForm, internalForm } from './form-paper.ts';

export async function readServiceReport(
  workspace: Workspace,
  { ticket_id, copy }: ParsedInput<'papers.serviceReport'>,
): Promise<ServiceReport> {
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
  const basis = {
    ticket: fromStored(ticketsTable, ticket),
    place,
    only_work_of: isAdmin(profile) ? null : displayName(profile),
  };

  const names = await namesOfPeople(db);
  const cards = (await paidCardsOnTicket(db, ticket_id)).map((card) => ({
    ...card,
    technician: names.get(card.user_id) ?? '',
  }));
  const isOnTicket = sql<SqlBool>`ticket_id = ${ticket_id} and template_id <> ${REPORT_ID}`;

  if (copy === 'internal') {
    const records = await readRecords(workspace, isOnTicket);
    const forms = await Promise.all(records.map((record) => internalForm(db, record)));
    return { ...basis, copy, cards, forms };
  }

  const isPrintable = sql<SqlBool>`${isOnTicket} and ${IS_FOR_CUSTOMER} and ${IS_ACCEPTED} and id not in (select id from inspections where is_amended)`;
  // A form keeps the job that it was signed under, which may be another customer's.
  const isOnJob = sql<SqlBool>`(job_id is null or job_id is ${ticket.job_id})`;
  const records = await readRecords(workspace, sql<SqlBool>`${isPrintable} and ${isOnJob}`);
  const worked = cards.filter(({ is_held }) => !is_held);
  return {
    ...basis,
    copy,
    days: daysOfWork([
      ...worked.map(({ work_date, technician }) => ({ date: work_date, technician })),
      ...records.map(({ form_date, technician }) => ({ date: form_date, technician })),
    ]),
    forms: await Promise.all(records.map((record) => customerForm(db, record))),
    unsettled_forms: await countForms(db, sql`${isOnTicket} and settled_kind is null`),
    other_job_forms: await countForms(db, sql`${isPrintable} and not ${isOnJob}`),
  };
}

async function countForms(db: Database, condition: RawBuilder<SqlBool>): Promise<number> {
  const { count } = await db
    .selectFrom('form_submissions')
    .select(sql<number>`count(*)`.as('count'))
    .where(condition)
    .executeTakeFirstOrThrow();
  return count;
}
