import { z } from 'zod';
import type {
  CodeRequest,
  Confirmation,
  Credentials,
  Recovery,
  Registration,
  SessionUser,
} from '#shared/platform/accounts/calls.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { id } from '#shared/platform/values.ts';
import { BackendError } from './backend-error.ts';
import type { Backend } from './backend.ts';

const grantSchema = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().min(1),
  expires_in: z.number(),
  user: z
    .object({
      id,
      email: z.string(),
      user_metadata: z.object({ full_name: z.string() }).catch({ full_name: '' }),
    })
    .transform(({ id, email, user_metadata }): SessionUser => ({ id, email, ...user_metadata })),
});
/** Tokens for one user, fresh from the server. */
export type Grant = z.infer<typeof grantSchema>;

const sessionSchema = z.object({ session: grantSchema }).transform(({ session }) => session);

export function signIn(
  backend: Backend,
  credentials: Credentials,
  timeoutMs?: number,
): Promise<Grant> {
  return backend.exchange({
    send: (client) => client.auth.signInWithPassword(credentials),
    timeoutMs,
    expect: sessionSchema,
  });
}

/** Null when the address must be confirmed first. */
export async function signUp(backend: Backend, registration: Registration): Promise<Grant | null> {
  const { email, password, full_name } = registration;
  const { session, user } = await backend.exchange({
    send: (client) => client.auth.signUp({ email, password, options: { data: { full_name } } }),
    expect: z.object({
      session: grantSchema.nullable(),
      user: z.object({ id, identities: z.array(z.unknown()).nullish() }),
    }),
  });

  // With email confirmation on, an empty list of identities is the only sign that the address is taken.
  if (session === null && user.identities?.length === 0) {
    throw new InvalidError('User already registered');
  }
  return session;
}

export async function sendCode(backend: Backend, { email, purpose }: CodeRequest): Promise<void> {
  await backend.exchange({
    send: ({ auth }) =>
      purpose === 'recovery'
        ? auth.resetPasswordForEmail(email)
        : auth.resend({ type: 'signup', email }),
    expect: z.unknown(),
  });
}

export function confirmAddress(backend: Backend, { email, code }: Confirmation): Promise<Grant> {
  return backend
    .exchange({
      send: (client) => client.auth.verifyOtp({ email, token: code, type: 'signup' }),
      expect: sessionSchema,
    })
    .catch(explainCode);
}

/** The server's error talks about a link, but our email holds a code, so the error is reworded. */
function explainCode(error: unknown): never {
  if (error instanceof BackendError && error.serverCode === 'otp_expired') {
    throw new InvalidError(
      'That code is invalid or has expired. Check the latest email, or tap Send Again.',
      'code',
    );
  }
  throw error;
}

export async function recover(
  backend: Backend,
  { email, code, password }: Recovery,
): Promise<Grant> {
  try {
    await backend.exchange({
      async send({ auth }) {
        const verified = await auth.verifyOtp({ email, token: code, type: 'recovery' });
        return verified.error ? verified : auth.updateUser({ password });
      },
      expect: z.object({ user: z.object({ id }) }),
    });
  } catch (error) {
    // Entering the current password as the new one is not an error: the user now knows their password.
    if (!(error instanceof BackendError) || error.serverCode !== 'same_password')
      explainCode(error);
  }
  const grant = await signIn(backend, { email, password });
  await revoke(backend, grant.access_token, 'others');
  return grant;
}

export function refresh(
  backend: Backend,
  refreshToken: string,
  signal: AbortSignal,
): Promise<Grant> {
  return backend.exchange(
    {
      send: (client) => client.auth.refreshSession({ refresh_token: refreshToken }),
      expect: sessionSchema,
    },
    { signal },
  );
}

/** Ends this device's session on the server, or all the user's others. */
export async function revoke(
  backend: Backend,
  accessToken: string,
  scope: 'local' | 'others' = 'local',
): Promise<void> {
  await backend.exchange({
    send: (client) => client.auth.admin.signOut(accessToken, scope),
    expect: z.unknown(),
  });
}
