import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { AppError } from '../../../shared/errors.ts';
import {
  ATTACHMENTS_BUCKET,
  attachmentPath,
  cannotShowMessage,
  findSizeProblem,
  isMeantAsPhoto,
  PICTURE_TYPES,
} from '../../../shared/files/attachment.ts';
import type { fileCalls } from '../../../shared/files/calls.ts';
import { transferTimeout } from '../../backend/backend.ts';
import type { Handlers } from '../feature.ts';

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

  async 'files.read'({ id, size, owner_id }, { workspace: { store, session, user } }) {
    const kept = await store.db
      .selectFrom('attachments')
      .select('content')
      .where('id', '=', id)
      .executeTakeFirst();
    if (kept !== undefined) return kept.content.toString('base64');

    const blob = await session.exchange({
      send: ({ storage }) =>
        storage.from(ATTACHMENTS_BUCKET).download(attachmentPath(owner_id ?? user.id, id)),
      // The size also tells the file from a captive portal's page.
      expect: z.instanceof(Blob).refine((file) => file.size === size),
      timeoutMs: transferTimeout(size),
    });
    return Buffer.from(await blob.arrayBuffer()).toString('base64');
  },
};
