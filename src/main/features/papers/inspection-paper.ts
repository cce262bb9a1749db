import { AppError } from '../../../shared/errors.ts';
import { shownLines } from '../../../shared/forms/shown.ts';
import type { Template } from '../../../shared/forms/template.ts';
import type { Inspection } from '../../../shared/inspections/tables.ts';
import type { CustomerForm } from '../../../shared/papers/papers.ts';
import { ticketLabel } from '../../../shared/tickets/ticket.ts';
import { findRow } from '../../db/rows.ts';
import type { Workspace } from '../../workspace.ts';
import { wholeHistory } from '../cranes/history.ts';
import { contentOfForm } from '../submissions/content.ts';

/** Whoever made it. It says for itself where the crane stood. */
export async function inspectionPaper(
  workspace: Workspace,
  id: string,
  known?: Inspection,
): Promise<CustomerForm> {
  const { db } = workspace.store;
  const { template, answers } = await contentOfForm(workspace, id);
  const listed = known ?? (await findRow(db, 'inspections', id));
  // A tablet drops an inspection from its crane's history before it drops the report that names it.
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
