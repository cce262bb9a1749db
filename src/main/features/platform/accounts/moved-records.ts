import type { Credentials } from '#shared/platform/accounts/calls.ts';
import type { Grant } from '#main/backend/auth.ts';
import { RecordFile } from '#main/db/record-file.ts';
import type { CallContext } from '#main/features/feature.ts';
import { readSetting, writeSetting } from '#main/settings.ts';
import { KnownPasswords } from './known-passwords.ts';
import { fetchKeyFor } from './unlock.ts';

/**
 * When a backend is restored at a new address, user ids stay the same, and the user's database moves over to it.
 * An id alone proves nothing, so the server must have their key, or the password must match the one known here.
 */
export async function followMovedBackend(
  { platform, backend }: CallContext,
  grant: Grant,
  credentials: Credentials,
): Promise<void> {
  const here = new RecordFile(platform, backend.id, grant.user.id);
  if (here.exists) return;

  for (const former of RecordFile.all(platform).filter(({ userId }) => userId === grant.user.id)) {
    const known = await new KnownPasswords(platform, former.backendId)
      .verify(credentials)
      .catch(() => null);
    const ownKey = known?.id === former.userId ? await former.readKey() : null;
    const key =
      ownKey !== null && former.opensWith(ownKey)
        ? ownKey
        : await fetchKeyFor(former, (exchange) =>
            backend.exchange(exchange, { accessToken: grant.access_token }),
          );
    if (key === null) continue;

    const others = readSetting(platform.settings, 'accounts').filter(
      ({ backendId, user }) => backendId !== former.backendId || user.id !== former.userId,
    );
    writeSetting(platform.settings, 'accounts', others);
    return former.moveTo(here, key);
  }
}
