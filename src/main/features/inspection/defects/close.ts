import { REOPENED } from '#shared/inspection/defects/repair.ts';
import { defectsTable } from '#shared/inspection/defects/tables.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { findRow, getRow } from '#main/db/rows.ts';
import type { Command } from '#main/features/platform/accounts/author.ts';
import { queueAttachments } from '#main/sync/attachments.ts';

export const closeFinding: Command<'defects.close'> = async (
  author,
  { id, ticket_id, note, photos },
) => {
  const { db, userId, userName, now, record } = author;
  const defect = await getRow(db, 'defects', id, 'finding');
  if (defect.status !== 'open') return;
  if ((await findRow(db, 'equipment', defect.equipment_id))?.kind !== 'crane')
    throw new InvalidError('Only the office can certify this defect.');
  const photoIds = photos.map((photo) => photo.id);
  if ((await queueAttachments(author, id, photoIds)) < photos.length)
    throw new InvalidError('A photo is no longer on the device. Attach it again.');

  const repair_photos = photos.map((photo) => ({ ...photo, owner_id: userId }));
  await record({
    kind: 'defect.close',
    table: defectsTable,
    rowId: id,
    baseVersion: defect.version,
    fields: {
      certification_note: note,
      closed_on_ticket_id: ticket_id ?? defect.ticket_id,
      ...(photos.length > 0 && { repair_photos }),
    },
    derived: { status: 'repaired', certifier_name: userName, certified_at: now.toISOString() },
    summary: { title: 'Repair a finding', details: [{ label: defect.part, value: note }] },
  });
};

export const reopenFinding: Command<'defects.reopen'> = async ({ db, record }, { id }) => {
  const defect = await getRow(db, 'defects', id, 'finding');
  if (defect.status !== 'repaired') return;
  if ((await findRow(db, 'equipment', defect.equipment_id))?.kind !== 'crane')
    throw new InvalidError("A truck's certification cannot be taken back.");
  const newer = await db
    .selectFrom('defects')
    .select('id')
    .where('equipment_id', '=', defect.equipment_id)
    .where('check_key', '=', defect.check_key)
    .where('status', '=', 'open')
    .where('is_reading', '=', 1)
    .executeTakeFirst();
  if (newer) throw new InvalidError('This reading already has a newer open finding.');

  await record({
    kind: 'defect.reopen',
    table: defectsTable,
    rowId: id,
    baseVersion: defect.version,
    fields: {},
    derived: { ...REOPENED, repair_photos: [] },
    summary: { title: 'Reopen a finding', details: [{ label: 'Finding', value: defect.part }] },
  });
};
