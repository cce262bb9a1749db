import type { Credentials } from '#shared/platform/accounts/calls.ts';
import { signIn, type Grant } from '#main/backend/auth.ts';
import { BackendError } from '#main/backend/backend-error.ts';
import type { CallContext } from '#main/features/feature.ts';
import { followMovedBackend } from './moved-records.ts';

/** Someone whom the device can let in by itself is not kept waiting on a dying signal. */
const PATIENCE_WHEN_KNOWN_MS = 5000;

export async function enterWithPassword(
  context: CallContext,
  grant: Grant,
  credentials: Credentials,
): Promise<void> {
  const { accounts, passwords, platform } = context;
  await followMovedBackend(context, grant, credentials);
  await passwords.remember(grant.user, credentials).catch((error: unknown) => {
    platform.log.error('Offline sign-in could not be set up', error);
  });
  await accounts.enter(grant.user, grant);
}

/** The server's word counts whenever it can be had. */
export async function signInOnlineOrOff(
  context: CallContext,
  credentials: Credentials,
): Promise<void> {
  const { accounts, passwords } = context;
  // Someone who is signed in already is after a new token, which only the server can give.
  const canDoWithoutServer = !accounts.isSignedIn && (await passwords.knows(credentials.email));

  const outage = await signInOnline(
    context,
    credentials,
    canDoWithoutServer ? PATIENCE_WHEN_KNOWN_MS : undefined,
  );
  if (outage === null) return;
  if (!canDoWithoutServer) throw outage;

  try {
    await accounts.enter(await passwords.verify(credentials), null);
  } catch (error) {
    // The password may have been changed elsewhere, and the signal be slow but alive.
    if ((await signInOnline(context, credentials)) !== null) throw error;
  }
}

/** Null once signed in, or else why the server could not be asked. Its refusal throws. */
async function signInOnline(
  context: CallContext,
  credentials: Credentials,
  timeoutMs?: number,
): Promise<BackendError | null> {
  try {
    await enterWithPassword(
      context,
      await signIn(context.backend, credentials, timeoutMs),
      credentials,
    );
    return null;
  } catch (error) {
    if (!(error instanceof BackendError)) throw error;
    // A refusal has a code. A captive portal's JSON, if it sends any, has none.
    if (error.kind !== 'rejected' || error.serverCode === undefined) return error;
    await context.passwords.forgetIfKept(credentials);
    throw error;
  }
}
