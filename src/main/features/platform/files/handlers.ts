import { randomUUID } from 'node:crypto';
import { InvalidError } from '#shared/platform/errors.ts';
import {
  cannotShowMessage,
  findSizeProblem,
  isMeantAsPhoto,
  PICTURE_TYPES,
  smallCopyId,
} from '#shared/platform/files/attachment.ts';
import type { fileCalls } from '#shared/platform/files/calls.ts';
import { findRow } from '#main/db/rows.ts';
import type { Tables } from '#main/db/tables.ts';
import type { Handlers } from '#main/features/feature.ts';
import { download } from './download.ts';

export const fileHandlers: Handlers<typeof fileCalls> = {
  async 'files.attach'({ draft_id, name, media_type, base64, small_copy }, { workspace }) {
    const problem = findSizeProblem(name, Buffer.byteLength(base64, 'base64'));
    if (problem !== null) throw new InvalidError(problem);
    if (isMeantAsPhoto({ name, media_type }) && !PICTURE_TYPES.includes(media_type))
      throw new InvalidError(cannotShowMessage({ name, media_type }));

    const content = Buffer.from(base64, 'base64');
    const file = { id: randomUUID(), media_type, size: content.length };
    const rows: Pick<Tables['attachments'], 'id' | 'media_type' | 'size' | 'content'>[] = [
      { ...file, content },
    ];
    if (small_copy) {
      const small = Buffer.from(small_copy, 'base64');
      rows.push({
        id: smallCopyId(file.id),
        media_type: 'image/jpeg',
        size: small.length,
        content: small,
      });
    }
    const drafts = rows.map((row) => ({ ...row, record_id: draft_id, state: 'draft' as const }));
    await workspace.store.write(({ db }) => db.insertInto('attachments').values(drafts).execute());
    return { ...file, name };
  },

  async 'files.spreadsheet'({ name, table, format }) {
    const { spreadsheet } = await import('./spreadsheet.ts');
    return spreadsheet(name, 'List', table, format);
  },

  async 'files.read'(
    { id, size, owner_id, prefers_small },
    { db, userId, workspace: { session } },
  ) {
    const kept =
      (prefers_small ? await findRow(db, 'attachments', smallCopyId(id)) : undefined) ??
      (await findRow(db, 'attachments', id)) ??
      (await findRow(db, 'fetched_photos', id)) ??
      (await findRow(db, 'attachments', smallCopyId(id)));
    const content =
      kept?.content ??
      (await download(session, owner_id ?? userId, { id, size }, { prefersSmall: prefers_small }));
    return content.toString('base64');
  },
};
