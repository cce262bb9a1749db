// What the office does about a defect.
import type { Selectable } from 'kysely';
import type { ParsedInput } from '../../../shared/contract.ts';
import { findCertificationProblem } from '../../../shared/defects/certification.ts';
import { DEFECT_STATUS_LABELS } from '../../../shared/defects/defect.ts';
import { AppError } from '../../../shared/errors.ts';
import type { Database } from '../../db/open.ts';
import type { Tables } from '../../db/tables.ts';
import { ticketDetails } from '../tickets/queries.ts';
import type { Author } from '../users/as-admin.ts';
import { nameOf } from '../users/names.ts';
import { defectsTable } from './tables.ts';

export async function certifyDefect(
  { workspace, writer, now }: Author,
  { id, status, note }: ParsedInput<'defects.certify'>,
): Promise<void> {
  const defect = await defectById(writer.db, id);
  if (defect.status !== 'open')
    throw new AppError('invalid', `${defect.certifier_name} has already certified this defect.`);
  const problem = findCertificationProblem(status, note);
  if (problem !== null) throw new AppError('invalid', problem);

  await workspace.sync.record(writer, {
    kind: 'defect.certify',
    format: 1,
    table: defectsTable,
    rowId: id,
    baseVersion: defect.version,
    fields: { status, certification_note: note },
    derived: {
      certifier_name: await nameOf(writer.db, workspace.user.id),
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
}

export async function linkDefect(
  { workspace, writer }: Author,
  id: string,
  ticketId: string,
): Promise<void> {
  const defect = await defectById(writer.db, id);
  if (defect.ticket_id === ticketId) return;

  await workspace.sync.record(writer, {
    kind: 'defect.link',
    format: 1,
    table: defectsTable,
    rowId: id,
    baseVersion: defect.version,
    fields: { ticket_id: ticketId },
    derived: {},
    after: [ticketId],
    summary: {
      title: 'Turn a defect into a ticket',
      details: [
        { label: 'Defect', value: defect.part },
        ...(await ticketDetails(writer.db, ticketId)),
      ],
    },
  });
}

function defectById(db: Database, id: string): Promise<Selectable<Tables['defects']>> {
  return db
    .selectFrom('defects')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new AppError('not_found', 'There is no such defect.'));
}
