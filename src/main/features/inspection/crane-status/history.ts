import { historySchema, type CraneFile } from '#shared/inspection/crane-status/calls.ts';
import { withEarlier } from '#shared/inspection/crane-status/history.ts';
import { hasDesk } from '#shared/platform/accounts/calls.ts';
import { AppError, messageOf } from '#shared/platform/errors.ts';
import { ownProfile } from '#main/features/platform/accounts/profile.ts';
import { readHeldFrom } from '#main/sync/state.ts';
import type { Workspace } from '#main/workspace.ts';
import { getCraneFile } from './queries.ts';

/** An office computer has the whole history. A tablet fetches it from the server. */
export async function wholeHistory(workspace: Workspace, id: string): Promise<CraneFile> {
  const file = await getCraneFile(workspace.store.db, id);
  const isDesk = hasDesk(await ownProfile(workspace), 'dispatch');
  const hasHistory = isDesk && (await readHeldFrom(workspace.store.db)) === null;
  if (hasHistory || file.crane.version === 0) return file;

  const stored = await workspace.session
    .exchange({
      send: (client) => client.rpc('crane_history', { crane: file.crane.id }),
      expect: historySchema,
    })
    .catch((error: unknown) => {
      throw new AppError(
        'backend',
        `A crane's earlier history needs a connection. ${messageOf(error)}`,
      );
    });
  return { ...file, ...withEarlier(file, stored) };
}
