import { Buffer } from 'node:buffer';
import { timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import type { Database } from './database.ts';
import type { Environment } from './environment.ts';

export type Caller = { role: 'schedule' } | { role: 'admin' | 'field_worker'; userId: string };

export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

const accountSchema = z.object({
  // For QuickBase, dispatch and payroll users have the same rights as a technician.
  role: z.enum(['admin', 'field_worker']).catch('field_worker'),
  profiles: z.object({ is_active: z.boolean() }),
});

/** The schedule, or an active user. Anyone else is refused, the bare publishable key included. */
export async function identifyCaller(
  request: Request,
  environment: Environment,
  database: Database,
): Promise<Caller> {
  const offered = request.headers.get('x-schedule-secret');
  if (offered !== null && isSameSecret(offered, environment.scheduleSecret)) {
    return { role: 'schedule' };
  }

  const token = /^Bearer (.+)$/i.exec(request.headers.get('authorization') ?? '')?.[1];
  const answer = token === undefined ? undefined : await database.client.auth.getUser(token);
  // A 401 would make the caller think that its sign-in had ended.
  if (answer?.error && (answer.error.status || 500) >= 500)
    throw new HttpError(503, 'The sign-in cannot be checked just now.');
  const user = answer?.data.user;
  if (!user) throw new HttpError(401, 'Sign in first.');

  const { data } = await database.client
    .from('user_roles')
    .select('role, profiles(is_active)')
    .eq('user_id', user.id)
    .single()
    .throwOnError();
  const account = accountSchema.parse(data);
  if (!account.profiles.is_active) throw new HttpError(403, 'This account is not active.');
  return { role: account.role, userId: user.id };
}

function isSameSecret(offered: string, expected: string): boolean {
  const [left, right] = [Buffer.from(offered), Buffer.from(expected)];
  return left.length === right.length && timingSafeEqual(left, right);
}
