// What the office does about a defect.
import { findCertificationProblem } from '#shared/inspection/defects/certification.ts';
import { DEFECT_STATUS_LABELS } from '#shared/inspection/defects/defect.ts';
import { defectsTable } from '#shared/inspection/defects/tables.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { getRow } from '#main/db/rows.ts';
import type { Command } from '#main/features/platform/accounts/author.ts';
import { nameOf } from '#main/features/platform/accounts/names.ts';
import { ticketCreation } from '#main/features/work/tickets/save.ts';
import { together } from '#main/sync/change.ts';

export const certifyDefect: Command<'defects.certify'> = async (
  { db, userId, now, record },
  { id, status, note },
) => {
  const defect = await getRow(db, 'defects', id, 'defect');
  if (defect.status !== 'open')
    throw new InvalidError(`${defect.certifier_name} has already certified this defect.`);
  const problem = findCertificationProblem(status, note);
  if (problem !== null) throw new InvalidError(problem, 'note');

  await record({
    kind: 'defect.certify',
    table: defectsTable,
    rowId: id,
    baseVersion: defect.version,
    fields: { status, certification_note: note },
    derived: {
      certifier_name: await nameOf(db, userId),
      certified_at: now.toISOString(),
    },
    summary: {
      title: 'Certify a defect',
      details: [
        { label: defect.part, value: DEFECT_STATUS_LABELS[status] },
        { label: 'Note', value: note ?? '-' },
      ],
    },
  });
};

/** The ticket and the link to it are one change, so that neither can arrive without the other. */
export const repairDefect: Command<'defects.repair'> = async (author, input) => {
  const { db, record } = author;
  const defect = await getRow(db, 'defects', input.defect_id, 'defect');
  const ticket = await ticketCreation(author, input);
  if (ticket === null) return;

  const link = {
    kind: 'defect.link',
    table: defectsTable,
    rowId: defect.id,
    baseVersion: defect.version,
    fields: { ticket_id: input.id },
    summary: { title: 'Link a defect', details: [{ label: 'Defect', value: defect.part }] },
  };
  await record(together('Turn a defect into a ticket', ticket, link));
};
