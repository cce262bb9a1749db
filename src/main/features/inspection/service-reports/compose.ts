// What a ticket's Service Report would show now.
import { sql } from 'kysely';
import type { CraneFile } from '#shared/inspection/crane-status/calls.ts';
import { defectsTable } from '#shared/inspection/defects/tables.ts';
import type { FormHeading } from '#shared/inspection/form-archive/heading.ts';
import type { Round } from '#shared/inspection/inspections/calls.ts';
import { reportedCrane, unsafeCrane } from '#shared/inspection/service-reports/cranes.ts';
import {
  reportSchema,
  type Report,
  type ReportedWork,
  type UnsafeCrane,
} from '#shared/inspection/service-reports/report.ts';
import { AppError } from '#shared/platform/errors.ts';
import { localDate } from '#shared/platform/wall-time.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';
import { getRow } from '#main/db/rows.ts';
import { among } from '#main/db/search.ts';
import { nameOf } from '#main/features/platform/accounts/names.ts';
import { findSite } from '#main/features/register/customers/queries.ts';
import { survivors } from '#main/features/register/equipment/merged-cranes.ts';
import { placeOfWork } from '#main/features/work/jobs/place-of-work.ts';
import { BY_NUMBER, readCraneFile } from '../crane-status/queries.ts';
import { readRound } from '../inspections/round.ts';
import { usesOn } from '#main/features/work/parts/queries.ts';
import { crewFacts } from './crew.ts';
import { otherForms } from './other-forms.ts';
import { isAtDesk, type Reader } from './reader.ts';
import { keptReport, signedReports } from './signed.ts';

interface TicketWork {
  work: ReportedWork;
  /** The files of the cranes that the ticket inspects or repairs. */
  files: CraneFile[];
}

export async function workOnTicket(reader: Reader, ticketId: string): Promise<TicketWork> {
  const { db, userId } = reader;
  const round = await readRound(db, ticketId);
  if (round === null) throw new AppError('not_found', 'There is no such ticket.');
  const files = await filesOf(db, await cranesWorkedOn(db, round));
  const inspections = files
    .flatMap((file) => file.inspections)
    .filter(({ ticket_id, is_amended }) => ticket_id === ticketId && !is_amended);
  const { cards, hasOthers, ...crew } = await crewFacts(reader, ticketId);
  const other_forms = await otherForms(db, ticketId, await formsSignedFor(reader, ticketId));
  const worked = [
    ...inspections.map(({ inspected_on, inspector }) => ({ date: inspected_on, name: inspector })),
    ...other_forms.map(({ form_date, technician }) => ({ date: form_date, name: technician })),
    ...cards,
  ];
  const mayLackForms =
    hasOthers &&
    !(await isAtDesk(reader, 'dispatch')) &&
    (other_forms.length > 0 || files.length === 0);

  const work: ReportedWork = {
    ...(await placeOfWork(db, { ticket_id: ticketId, job_id: null })),
    ...crew,
    ticket_id: ticketId,
    ticket: ticketLabel(round.ticket),
    dates: [...new Set(worked.map(({ date }) => date))].sort(),
    technicians: [...new Set([...worked.map(({ name }) => name), ...repairers(files, ticketId)])]
      .filter(Boolean)
      .sort(),
    cranes: files.map((file) =>
      reportedCrane(
        file,
        ticketId,
        round.stops.find(({ crane }) => crane.id === file.crane.id),
      ),
    ),
    do_not_use: await unsafeCranes(db, round, files),
    parts: (await usesOn(db, ticketId)).map(({ id, description, quantity }) => ({
      id,
      description,
      quantity,
    })),
    other_forms,
    only_forms_of: mayLackForms ? await nameOf(db, userId) : null,
  };
  return { work, files };
}

/** Makes the work into the ticket's next revision. Until it is closed out, it has the ticket's number. */
export async function nextReport(
  { db, now }: Reader,
  work: ReportedWork,
  { ticket_id, time_zone }: { ticket_id: string; time_zone: string },
): Promise<Report> {
  const ticket = await getRow(db, 'service_tickets', ticket_id, 'ticket');
  const [latest] = await signedReports(db, ticket_id);
  const zone = (await findSite(db, ticket.site_id))?.time_zone ?? time_zone;
  return reportSchema.parse({
    ...work,
    dates: work.dates.length > 0 ? work.dates : [localDate(now, zone)],
    number: ticket.ticket_number,
    revision: (latest?.revision ?? 0) + 1,
    replaces: latest?.number ?? null,
    time_zone: zone,
  });
}

function repairers(files: CraneFile[], ticketId: string): string[] {
  return files.flatMap(({ findings, components }) => [
    ...findings
      .filter(({ closed_on_ticket_id }) => closed_on_ticket_id === ticketId)
      .map(({ certifier_name }) => certifier_name ?? ''),
    ...components
      .filter(({ ticket_id, is_void }) => ticket_id === ticketId && !is_void)
      .map(({ author_name }) => author_name ?? ''),
  ]);
}

/** A revision keeps the forms of the report before it, which may be someone else's. */
async function formsSignedFor({ db }: Reader, ticketId: string): Promise<FormHeading[]> {
  const [latest] = await signedReports(db, ticketId);
  return (latest && (await keptReport(db, latest.id)))?.other_forms ?? [];
}

/** The cranes on the ticket's list, and any others that were repaired on it. */
async function cranesWorkedOn(db: Database, { ticket, stops }: Round): Promise<string[]> {
  const survivorOf = await survivors(db);
  const repairs = await selectRows(
    db,
    defectsTable,
    sql`(closed_on_ticket_id = ${ticket.id} or ticket_id = ${ticket.id}) and not is_internal`,
  );
  const fittings = await db
    .selectFrom('components')
    .innerJoin('hoists', 'hoists.id', 'components.hoist_id')
    .select('equipment_id')
    .where('ticket_id', '=', ticket.id)
    .where('is_void', '=', 0)
    .execute();
  const repaired = [...repairs, ...fittings].flatMap(({ equipment_id }) => equipment_id ?? []);
  return [...new Set([...stops.map(({ crane }) => crane.id), ...repaired.map(survivorOf)])];
}

async function filesOf(db: Database, craneIds: string[]): Promise<CraneFile[]> {
  const files: (CraneFile | null)[] = [];
  for (const id of craneIds) files.push(await readCraneFile(db, id));
  return files.filter((file) => file !== null);
}

/** Every unsafe crane at the site, on this ticket or not. If the ticket has no site, its cranes' sites are used. */
async function unsafeCranes(
  db: Database,
  { site }: Round,
  worked: CraneFile[],
): Promise<UnsafeCrane[]> {
  const siteIds = site ? [site.id] : worked.flatMap(({ crane }) => crane.site_id ?? []);
  const { rows } = await sql<{ id: string }>`
    select id from equipment
    where ${among('site_id', siteIds)} and merged_into is null and deleted_at is null and not is_removed
    order by ${BY_NUMBER}`.execute(db);
  const unsafe = worked.flatMap((file) => unsafeCrane(file) ?? []);
  for (const { id } of rows) {
    const file = worked.some(({ crane }) => crane.id === id) ? null : await readCraneFile(db, id);
    const crane = file && unsafeCrane(file);
    if (crane) unsafe.push(crane);
  }
  return unsafe;
}
