import { v5 } from 'uuid';
import { z } from 'zod';
import { AppError } from '#shared/platform/errors.ts';
import type { CallContext } from '#main/features/feature.ts';
import type { UnsentWork } from '#main/features/field/sync-center/unsent-work.ts';
import { deviceIdOf } from '#main/settings.ts';
import { FORMAT } from '#main/sync/change.ts';
import { toWire, verdictSchema } from '#main/sync/push.ts';
import { uploadFile } from '#main/sync/uploader.ts';
import { fromDraft, fromRefused, HAND_IN, type Leftover } from './unfinished-work.ts';

/** An admin sends a deactivated user's work for them. Sending it twice adds nothing. */
export async function sendWorkForUser(
  { workspace: { session, store, sync }, platform }: CallContext,
  ownerId: string,
  work: UnsentWork,
): Promise<void> {
  async function push(operations: object[]): Promise<z.infer<typeof verdictSchema> | undefined> {
    const [verdict] = await session.exchange({
      send: (client) => client.rpc('admin_push_for', { owner_id: ownerId, operations }),
      expect: z.array(verdictSchema),
    });
    return verdict;
  }

  async function handIn({ id, fields }: Leftover): Promise<void> {
    const operation = {
      id: v5(HAND_IN, id),
      kind: HAND_IN,
      format: FORMAT,
      device_id: deviceIdOf(platform.settings),
      row_id: id,
      fields,
    };
    if ((await push([operation]))?.verdict !== 'applied')
      throw new AppError('backend', `The server did not take "${fields.title}".`);
  }

  // An empty batch checks first that the owner has been deactivated. The server refuses it if not.
  await push([]);
  for (const file of work.files) await uploadFile(session, ownerId, file);

  for (const operation of work.operations) {
    const result = await push([toWire(operation)]);
    if (result?.verdict === 'refused') await handIn(fromRefused(operation, result.reason));
    else if (result?.verdict !== 'applied')
      throw new AppError('backend', 'The server needs updating before it can take all of this.');
  }
  for (const draft of work.drafts) await handIn(await fromDraft(store.db, draft));
  await sync.syncNow();
}
