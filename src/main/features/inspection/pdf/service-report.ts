import type { ParsedInput } from '#shared/contract.ts';
import type { PrintedReport } from '#shared/inspection/pdf/cranes.ts';
import type { CustomerForm } from '#shared/inspection/pdf/forms.ts';
import { closeOutOf } from '#shared/inspection/service-reports/close-out.ts';
import { reportSchema, type Report } from '#shared/inspection/service-reports/report.ts';
import { hasDesk, isInOffice } from '#shared/platform/accounts/calls.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { getRow } from '#main/db/rows.ts';
import type { CallContext } from '#main/features/feature.ts';
import { ownProfile } from '#main/features/platform/accounts/profile.ts';
import type { Workspace } from '#main/workspace.ts';
import { nextReport, workOnTicket } from '../service-reports/compose.ts';
import { formsLeftOut } from '../service-reports/other-forms.ts';
import { isOutdated, signedReports } from '../service-reports/signed.ts';
import { contentOfForm } from '../submissions/content.ts';
import { customerForm } from './printed-form.ts';
import { readPrintedInspection } from './printed-inspection.ts';

type Unprinted = Omit<PrintedReport, 'forms' | 'left_out'>;

/** One close-out, as it was signed. */
export async function readSignedReport(workspace: Workspace, id: string): Promise<PrintedReport> {
  const { ticket_id } = await getRow(workspace.store.db, 'reports', id, 'report');
  return withForms(workspace, ticket_id, await closedOut(workspace, id));
}

/** The ticket's latest signed report. If there is none, or the work has changed since, an unsigned one of today's work. */
export async function readServiceReport(
  context: CallContext,
  input: ParsedInput<'pdf.serviceReport'>,
): Promise<PrintedReport> {
  const { db, workspace } = context;
  const { ticket_id } = input;
  const ticket = await getRow(db, 'service_tickets', ticket_id, 'ticket');
  const profile = await ownProfile(workspace);
  if (isInOffice(profile) && !hasDesk(profile, 'dispatch') && ticket.assigned_to !== profile.id)
    throw new InvalidError(
      'This report lists cranes, so only a dispatcher or an admin can save it.',
    );

  const { work } = await workOnTicket(context, ticket_id);
  const [latest] = await signedReports(db, ticket_id);
  const signed = latest && (await closedOut(workspace, latest.id));
  if (latest && signed && !(await isOutdated(db, latest, signed.report, work)))
    return withForms(workspace, ticket_id, signed);
  return withForms(workspace, ticket_id, {
    ...closeOutOf({}),
    report: await nextReport(context, work, input),
    submitted_at: null,
  });
}

async function closedOut(workspace: Workspace, id: string): Promise<Unprinted> {
  const { submitted_at } = await getRow(workspace.store.db, 'reports', id, 'report');
  const { template, answers } = await contentOfForm(workspace, id);
  return { ...closeOutOf(answers), report: reportSchema.parse(template.report), submitted_at };
}

async function withForms(
  workspace: Workspace,
  ticketId: string,
  paper: Unprinted,
): Promise<PrintedReport> {
  return {
    ...paper,
    forms: await formsOf(workspace, paper.report),
    left_out: await formsLeftOut(workspace.store.db, ticketId),
  };
}

async function formsOf(workspace: Workspace, report: Report): Promise<CustomerForm[]> {
  const forms: CustomerForm[] = [];
  for (const id of report.cranes.flatMap(({ inspection_ids }) => inspection_ids))
    forms.push(await readPrintedInspection(workspace, id));
  for (const heading of report.other_forms)
    forms.push(customerForm(heading, await contentOfForm(workspace, heading.id)));
  return forms;
}
