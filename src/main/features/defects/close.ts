import type { ParsedInput } from '../../../shared/contract.ts';
import { defectsTable } from '../../../shared/defects/tables.ts';
import { AppError } from '../../../shared/errors.ts';
import { findRow, getRow } from '../../db/rows.ts';
import type { Author } from '../users/author.ts';

export async function closeFinding(
  { db, userName, now, record }: Author,
  { id, ticket_id, note }: ParsedInput<'defects.close'>,
): Promise<void> {
  const defect = await getRow(db, 'defects', id, 'finding');
  if (defect.status !== 'open') return;
  if ((await findRow(db, 'equipment', defect.equipment_id))?.kind !== 'crane')
    throw new AppError('invalid', 'Only the office can certify this defect.');

  await record({
    kind: 'defect.close',
    table: defectsTable,
    rowId: id,
    baseVersion: defect.version,
    fields: { certification_note: note, closed_on_ticket_id: ticket_id ?? defect.ticket_id },
    derived: { status: 'repaired', certifier_name: userName, certified_at: now.toISOString() },
    summary: { title: 'Repair a finding', details: [{ label: defect.part, value: note }] },
  });
}
