import { createHash, timingSafeEqual } from 'node:crypto';
import pLimit from 'p-limit';
import { z } from 'zod';
import {
  sessionUserSchema,
  type Credentials,
  type SessionUser,
} from '#shared/platform/accounts/calls.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { newScryptSettings, stretch, scryptSettingsSchema } from '#main/encryption.ts';
import type { Platform } from '#main/platform.ts';

const FREE_ATTEMPTS = 5;
const WAIT_MINUTES = 5;
/** Changing the clock can skip the wait between attempts, but not this limit. */
const MOST_ATTEMPTS = 20;

const recordSchema = scryptSettingsSchema.extend({
  user: sessionUserSchema,
  hash: z.string(),
  failures: z.number(),
  lastFailureAt: z.number(),
});
type PasswordRecord = z.infer<typeof recordSchema>;

/** Lets someone who has signed in on this device before do so again with no connection. */
export class KnownPasswords {
  private readonly platform: Platform;
  private readonly backendId: string;
  // Attempts made at the same moment would otherwise count as one.
  private readonly inTurn = pLimit(1);

  constructor(platform: Platform, backendId: string) {
    this.platform = platform;
    this.backendId = backendId;
  }

  async knows(email: string): Promise<boolean> {
    return (await this.read(email)) !== null;
  }

  remember(user: SessionUser, { email, password }: Credentials): Promise<void> {
    return this.inTurn(async () => {
      const stretching = newScryptSettings(this.platform.passwordCost);
      const hash = (await stretch(password, stretching)).toString('hex');
      await this.save(email, { user, ...stretching, hash, failures: 0, lastFailureAt: 0 });
    });
  }

  forget(email: string): Promise<void> {
    return this.inTurn(() => this.platform.secrets.remove(this.nameOf(email.toLowerCase())));
  }

  /** Call when the server refuses a password. If it is the one stored here, it has been changed, and is forgotten. */
  forgetIfKept({ email, password }: Credentials): Promise<void> {
    return this.inTurn(async () => {
      const record = await this.read(email);
      if (record !== null && (await matches(password, record)))
        await this.platform.secrets.remove(this.nameOf(email));
    });
  }

  verify({ email, password }: Credentials): Promise<SessionUser> {
    return this.inTurn(async () => {
      const record = await this.read(email);
      if (record === null || record.failures >= MOST_ATTEMPTS) {
        throw new InvalidError('Too many wrong passwords. Signing in now needs a connection.');
      }
      const now = this.platform.clock.now().getTime();
      if (
        record.failures >= FREE_ATTEMPTS &&
        Math.abs(now - record.lastFailureAt) < WAIT_MINUTES * 60_000
      ) {
        throw new InvalidError(
          `Too many wrong passwords. Wait ${WAIT_MINUTES} minutes, or find a connection.`,
        );
      }

      // Count the attempt before checking it, so that switching the tablet off cannot undo the count.
      await this.save(email, { ...record, failures: record.failures + 1, lastFailureAt: now });
      if (!(await matches(password, record))) {
        throw new InvalidError(
          'Wrong password. With no connection, use the one that you last used on this device.',
        );
      }
      await this.save(email, { ...record, failures: 0 });
      return record.user;
    });
  }

  private nameOf(email: string): string {
    return `${this.backendId}-password-${createHash('sha256').update(email).digest('hex').slice(0, 32)}`;
  }

  private async read(email: string): Promise<PasswordRecord | null> {
    try {
      const stored = await this.platform.secrets.read(this.nameOf(email));
      return stored === null ? null : recordSchema.parse(JSON.parse(stored));
    } catch {
      // The cause is left out of the log, because a parser's error quotes the text.
      this.platform.log.warn(
        'A stored password check cannot be read. Signing in needs a connection.',
      );
      return null;
    }
  }

  private save(email: string, record: PasswordRecord): Promise<void> {
    return this.platform.secrets.write(this.nameOf(email), JSON.stringify(record));
  }
}

async function matches(password: string, record: PasswordRecord): Promise<boolean> {
  return timingSafeEqual(await stretch(password, record), Buffer.from(record.hash, 'hex'));
}
