import { randomUUID } from 'node:crypto';
import { AppError } from '../../../shared/errors.ts';
import {
  cannotShowMessage,
  findSizeProblem,
  isMeantAsPhoto,
  PICTURE_TYPES,
} from '../../../shared/files/attachment.ts';
import type { fileCalls } from '../../../shared/files/calls.ts';
import type { Handlers } from '../feature.ts';
import { download } from './download.ts';

export const fileHandlers: Handlers<typeof fileCalls> = {
  async 'files.attach'({ draft_id, name, media_type, base64 }, { workspace }) {
    const problem = findSizeProblem(name, Buffer.byteLength(base64, 'base64'));
    if (problem !== null) throw new AppError('invalid', problem);
    if (isMeantAsPhoto({ name, media_type }) && !PICTURE_TYPES.includes(media_type))
      throw new AppError('invalid', cannotShowMessage({ name, media_type }));

    const content = Buffer.from(base64, 'base64');
    const file = { id: randomUUID(), media_type, size: content.length };
    await workspace.store.write(({ db }) =>
      db
        .insertInto('attachments')
        .values({ ...file, record_id: draft_id, state: 'draft', content })
        .execute(),
    );
    return { ...file, name };
  },

  async 'files.read'({ id, size, owner_id }, { db, userId, workspace: { session } }) {
    const kept = await db
      .selectFrom('attachments')
      .select('content')
      .where('id', '=', id)
      .unionAll(db.selectFrom('repair_photos').select('content').where('id', '=', id))
      .executeTakeFirst();
    const content = kept?.content ?? (await download(session, owner_id ?? userId, { id, size }));
    return content.toString('base64');
  },
};
