import { z } from 'zod';
import { messageOf } from '#shared/platform/errors.ts';
import type { Platform } from '../platform.ts';
import { refresh, revoke, type Grant } from './auth.ts';
import { BackendError } from './backend-error.ts';
import type { Backend, Exchange } from './backend.ts';

const REFRESH_MARGIN_MS = 60_000;

const tokensSchema = z.object({
  access: z.string(),
  refresh: z.string(),
  /** Measured on the device's clock, so it still works when that clock is set wrong. */
  expiresAt: z.number(),
});
type Tokens = z.infer<typeof tokensSchema>;

/** One user's tokens. Every request it makes carries a user token, or is not made. */
export class UserSession {
  private readonly backend: Backend;
  private readonly platform: Platform;
  private readonly secretName: string;
  private readonly closing = new AbortController();
  private tokens: Tokens | null = null;
  private refreshing: Promise<Tokens> | null = null;

  private constructor(backend: Backend, platform: Platform, secretName: string) {
    this.backend = backend;
    this.platform = platform;
    this.secretName = secretName;
  }

  static async load(
    backend: Backend,
    platform: Platform,
    secretName: string,
  ): Promise<UserSession> {
    const session = new UserSession(backend, platform, secretName);
    try {
      const stored = await platform.secrets.read(secretName);
      session.tokens = stored === null ? null : tokensSchema.parse(JSON.parse(stored));
    } catch {
      // The cause is left out of the log, because a parser's error quotes the text.
      platform.log.warn('The stored sign-in cannot be read. The user will be asked for it again.');
    }
    return session;
  }

  get hasTokens(): boolean {
    return this.tokens !== null;
  }

  /** True when no token is left and the server can be reached. Offline, asking would be no use. */
  async needsPassword(): Promise<boolean> {
    if (this.hasTokens) return false;
    const isReachable = await this.backend.isReachable(this.closing.signal);
    return isReachable && !this.hasTokens;
  }

  async adopt(grant: Grant): Promise<Tokens> {
    const tokens = {
      access: grant.access_token,
      refresh: grant.refresh_token,
      expiresAt: this.platform.clock.now().getTime() + grant.expires_in * 1000,
    };
    // A refresh token works once, so the new one is held even if it cannot be saved.
    this.tokens = tokens;
    await this.platform.secrets
      .write(this.secretName, JSON.stringify(tokens))
      .catch((error: unknown) => this.platform.log.error('The sign-in could not be saved', error));
    return tokens;
  }

  /** Works offline. The server is told if it can be reached. */
  async forget(): Promise<void> {
    const accessToken = this.tokens?.access;
    await this.dropTokens();
    if (accessToken === undefined) return;

    revoke(this.backend, accessToken).catch((error: unknown) => {
      this.platform.log.info('The server was not told of a sign-out', messageOf(error));
    });
  }

  async exchange<Result>(exchange: Exchange<Result>): Promise<Result> {
    const sendWith = ({ access }: Tokens): Promise<Result> =>
      this.backend.exchange(exchange, { accessToken: access, signal: this.closing.signal });

    const tokens = this.heldTokens();
    const isExpiring = tokens.expiresAt - this.platform.clock.now().getTime() < REFRESH_MARGIN_MS;
    if (isExpiring || this.refreshing) return sendWith(await this.renew());

    try {
      return await sendWith(tokens);
    } catch (error) {
      // The server's clock decides when a token has expired.
      if (!isRejection(error) || error.status !== 401) throw error;
      return sendWith(await this.renew());
    }
  }

  abortRequests(): void {
    this.closing.abort();
  }

  private heldTokens(): Tokens {
    if (this.tokens !== null) return this.tokens;
    throw new BackendError('sign_in_needed', 'Your password is needed once there is a connection.');
  }

  private renew(): Promise<Tokens> {
    this.refreshing ??= this.refreshTokens().finally(() => (this.refreshing = null));
    return this.refreshing;
  }

  private async refreshTokens(): Promise<Tokens> {
    const used = this.heldTokens();
    try {
      const grant = await refresh(this.backend, used.refresh, this.closing.signal);
      // If the user signed in or out during the refresh, keep that newer state.
      if (this.tokens === used) await this.adopt(grant);
    } catch (error) {
      // Only a refusal from the auth server ends a session. A 429 or a Wi-Fi login page does not.
      if (!isRejection(error) || error.serverCode === undefined || error.status === 409)
        throw error;
      if (this.tokens === used) await this.dropTokens();
    }
    return this.heldTokens();
  }

  private async dropTokens(): Promise<void> {
    this.tokens = null;
    await this.platform.secrets.remove(this.secretName);
  }
}

function isRejection(error: unknown): error is BackendError {
  return error instanceof BackendError && error.kind === 'rejected';
}
