import type { Template } from '#shared/inspection/forms/template.ts';
import { shownLines } from '#shared/inspection/forms/visible-lines.ts';
import type { Inspection } from '#shared/inspection/inspections/tables.ts';
import type { CustomerForm } from '#shared/inspection/pdf/forms.ts';
import { AppError } from '#shared/platform/errors.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { findRow } from '#main/db/rows.ts';
import type { Workspace } from '#main/workspace.ts';
import { wholeHistory } from '../crane-status/history.ts';
import { contentOfForm } from '../submissions/content.ts';

/** Works for anyone's inspection. The location comes from the form, as it was on that day. */
export async function readPrintedInspection(
  workspace: Workspace,
  id: string,
  known?: Inspection,
): Promise<CustomerForm> {
  const { db } = workspace.store;
  const { template, answers } = await contentOfForm(workspace, id);
  const listed = known ?? (await findRow(db, 'inspections', id));
  // A tablet may still have a report after it has dropped the inspection from the crane's history.
  const inspection = listed ?? (await findInHistory(workspace, template, id));
  const ticket = await findRow(db, 'service_tickets', inspection.ticket_id);
  const { customer = null, site = null, name = null } = template.crane ?? {};
  return {
    copy: 'customer',
    id,
    user_id: inspection.user_id,
    template_name: template.name,
    template_version: template.version,
    technician: inspection.inspector,
    form_date: inspection.inspected_on,
    submitted_at: inspection.submitted_at,
    place: {
      customer,
      site,
      equipment: name,
      job: null,
      ticket: ticket ? ticketLabel(ticket) : null,
    },
    units: [],
    crane: template.crane,
    lines: shownLines(template.lines, answers),
    answers,
  };
}

async function findInHistory(
  workspace: Workspace,
  { crane }: Template,
  id: string,
): Promise<Inspection> {
  const found = (await wholeHistory(workspace, crane?.id ?? '')).inspections.find(
    (inspection) => inspection.id === id,
  );
  if (found === undefined) throw new AppError('not_found', 'There is no such inspection.');
  return found;
}
