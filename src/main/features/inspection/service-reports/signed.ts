// The reports that a ticket has, and whether the latest still shows its work.
import { sql } from 'kysely';
import { templateSchema } from '#shared/inspection/forms/template.ts';
import { digestOf, lacksWork } from '#shared/inspection/service-reports/changes.ts';
import {
  reportSchema,
  type Report,
  type ReportedWork,
} from '#shared/inspection/service-reports/report.ts';
import { reportsTable, type SignedReport } from '#shared/inspection/service-reports/tables.ts';
import { parseJson } from '#shared/platform/json.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';
import { findRow } from '#main/db/rows.ts';

/** Latest first. */
export function signedReports(db: Database, ticketId: string): Promise<SignedReport[]> {
  const order = 'revision desc, submitted_at desc';
  return selectRows(db, reportsTable, sql`ticket_id = ${ticketId}`, order);
}

/** A close-out's stored template and answers, if this device has them. */
export async function keptCloseOut(
  db: Database,
  id: string | undefined,
): Promise<{ template: string | null; answers: string | null } | undefined> {
  const own = await findRow(db, 'form_submissions', id ?? null);
  return own?.template ? own : findRow(db, 'fetched_forms', id ?? null);
}

export async function keptReport(db: Database, id: string): Promise<Report | undefined> {
  const template = templateSchema.safeParse(
    parseJson((await keptCloseOut(db, id))?.template ?? '{}'),
  );
  return reportSchema.safeParse(template.data?.report).data;
}

/** Once a ticket is completed, later work on its cranes belongs to other tickets, and does not outdate its report. */
export async function isOutdated(
  db: Database,
  { ticket_id, digest }: SignedReport,
  report: Report | undefined,
  work: ReportedWork,
): Promise<boolean> {
  const isUnfinished = (await findRow(db, 'service_tickets', ticket_id))?.status !== 'completed';
  return (
    (isUnfinished && digest !== digestOf(work)) || (report !== undefined && lacksWork(report, work))
  );
}
