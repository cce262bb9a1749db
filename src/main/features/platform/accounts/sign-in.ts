import type { Credentials } from '#shared/platform/accounts/calls.ts';
import { signIn, type Grant } from '#main/backend/auth.ts';
import { BackendError } from '#main/backend/backend-error.ts';
import type { CallContext } from '#main/features/feature.ts';
import { followMovedBackend } from './moved-records.ts';

/** A user who could sign in offline waits only this long for the server. */
const TIMEOUT_FOR_KNOWN_USER_MS = 5000;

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

/** Asks the server when it can be reached, and otherwise checks the password on the device. */
export async function signInOnlineOrOff(
  context: CallContext,
  credentials: Credentials,
): Promise<void> {
  const { accounts, passwords } = context;
  // Someone who is already signed in needs a new token, which only the server can give.
  const canDoWithoutServer = !accounts.isSignedIn && (await passwords.knows(credentials.email));

  const outage = await signInOnline(
    context,
    credentials,
    canDoWithoutServer ? TIMEOUT_FOR_KNOWN_USER_MS : undefined,
  );
  if (outage === null) return;
  if (!canDoWithoutServer) throw outage;

  try {
    await accounts.enter(await passwords.verify(credentials), null);
  } catch (error) {
    // The password may have been changed elsewhere, so give a slow connection more time.
    if ((await signInOnline(context, credentials)) !== null) throw error;
  }
}

/** Returns null on success, or the reason why the server could not be reached. Throws if the server refuses. */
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
    // A real refusal has an error code. A Wi-Fi login page's reply does not.
    if (error.kind !== 'rejected' || error.serverCode === undefined) return error;
    await context.passwords.forgetIfKept(credentials);
    throw error;
  }
}
