import { sql } from 'kysely';
import type { ParsedInput } from '../../../shared/contract.ts';
import { answersSchema, type Answers } from '../../../shared/forms/answers.ts';
import type { Draft } from '../../../shared/forms/calls.ts';
import { REPORT_ID } from '../../../shared/forms/shipped/index.ts';
import { reportCalls } from '../../../shared/reports/calls.ts';
import { closeOutForm } from '../../../shared/reports/close-out.ts';
import { digestOf, reportSchema } from '../../../shared/reports/report.ts';
import { reportsTable, type SignedReport } from '../../../shared/reports/tables.ts';
import { newId, shortCode } from '../../../shared/values.ts';
import { localDate } from '../../../shared/wall-time.ts';
import type { Database } from '../../db/open.ts';
import { selectRows } from '../../db/read-row.ts';
import { findRow, getRow } from '../../db/rows.ts';
import { findSite } from '../customers/queries.ts';
import type { Handlers } from '../feature.ts';
import { findDraftFor, storeDraft, toDraft } from '../forms/drafts.ts';
import { asUser, type Author } from '../users/author.ts';
import { workOnTicket } from './compose.ts';

function signedReports(db: Database, ticketId: string): Promise<SignedReport[]> {
  return selectRows(
    db,
    reportsTable,
    sql`ticket_id = ${ticketId}`,
    'revision desc, submitted_at desc',
  );
}

export const reportHandlers: Handlers<typeof reportCalls> = {
  async 'reports.ofTicket'({ ticket_id }, { db }) {
    const signed = await signedReports(db, ticket_id);
    // What happens to its cranes once a ticket is finished belongs to another ticket.
    const isUnfinished = (await findRow(db, 'service_tickets', ticket_id))?.status !== 'completed';
    const [latest] = signed;
    return {
      signed,
      is_outdated:
        isUnfinished &&
        latest !== undefined &&
        latest.digest !== digestOf(await workOnTicket(db, ticket_id)),
    };
  },
  'reports.isReport': async ({ id }, { db }) => (await findRow(db, 'reports', id)) !== undefined,
  'reports.open': asUser(openCloseOut),
};

async function openCloseOut(
  { db, now }: Author,
  { ticket_id, time_zone }: ParsedInput<'reports.open'>,
): Promise<Draft> {
  const target = { template_id: REPORT_ID, ticket_id, job_id: null };
  const stored = await findDraftFor(db, target);
  const begun = stored && (await toDraft(db, stored));
  const id = stored?.id ?? newId();
  const ticket = await getRow(db, 'service_tickets', ticket_id, 'ticket');
  const work = await workOnTicket(db, ticket_id);
  const [latest] = await signedReports(db, ticket_id);
  const zone = (await findSite(db, ticket.site_id))?.time_zone ?? time_zone;

  const report = reportSchema.parse({
    ...work,
    dates: work.dates.length > 0 ? work.dates : [localDate(now, zone)],
    number: `${ticket.ticket_number}-${shortCode(id)}`,
    revision: (latest?.revision ?? 0) + 1,
    replaces: latest?.number ?? null,
    time_zone: zone,
  });
  // A signature covers the report as it was shown.
  const shown = reportSchema.safeParse(begun?.template.report).data;
  const { signature, ...unsigned } = begun?.answers ?? {};
  if (
    begun &&
    signature &&
    shown?.revision === report.revision &&
    digestOf(shown) === digestOf(report)
  )
    return begun;
  return storeDraft(db, {
    ...target,
    id,
    template: closeOutForm(report),
    answers: begun ? unsigned : await summaryOf(db, latest?.id),
    edited_at: begun?.edited_at ?? null,
  });
}

/** A revision starts from the words of the report before it, if this device has them. */
async function summaryOf(db: Database, reportId: string | undefined): Promise<Answers> {
  const form =
    (await findRow(db, 'form_submissions', reportId ?? null)) ??
    (await findRow(db, 'fetched_forms', reportId ?? null));
  const { summary } = answersSchema.parse(JSON.parse(form?.answers ?? '{}'));
  return summary ? { summary } : {};
}
