import pLimit from 'p-limit';
import { z } from 'zod';
import { AppError, InvalidError } from '#shared/platform/errors.ts';
import { BackendError } from './backend/backend-error.ts';
import { Backend } from './backend/backend.ts';
import { parseCompanyBackend, type BackendConfig } from './backend/config.ts';
import { encryptAllRecords } from './db/record-file.ts';
import { Accounts } from './features/platform/accounts/accounts.ts';
import { KnownPasswords } from './features/platform/accounts/known-passwords.ts';
import { readSetting, writeSetting } from './settings.ts';
import type { WorkspaceServices } from './workspace.ts';

const PERMISSION_DENIED = '42501';

/** Everything that depends on which backend is in use. */
export interface Connected {
  backend: Backend;
  accounts: Accounts;
  passwords: KnownPasswords;
}

/** Which company's backend the app works with: one it was given, one the user chose, or none yet. */
export class Connection {
  readonly isManaged: boolean;
  current: Connected | null = null;
  private readonly services: Omit<WorkspaceServices, 'backend'>;
  private readonly inTurn = pLimit(1);

  private constructor(services: Connection['services'], isManaged: boolean) {
    this.services = services;
    this.isManaged = isManaged;
  }

  static async open(
    services: Connection['services'],
    given: BackendConfig | null,
  ): Promise<Connection> {
    await encryptAllRecords(services.platform);
    const connection = new Connection(services, given !== null);
    const chosen = readSetting(services.platform.settings, 'backend');
    const config = given ?? (chosen && parseCompanyBackend(chosen.url, chosen.key));
    if (config !== null) await connection.use(new Backend(config, services.platform));
    return connection;
  }

  connected(): Connected {
    if (this.current === null) throw new AppError('signed_out', 'Connect to a server first.');
    return this.current;
  }

  /** Tests the address and key, and keeps them only if they work. */
  choose(address: string, key: string): Promise<void> {
    return this.inTurn(async () => {
      if (this.isManaged) throw new InvalidError('The server is set by your IT department.');
      const { platform, announce } = this.services;
      const config = parseCompanyBackend(address, key);
      await this.checkNothingIsLeftBehind(config);

      const backend = new Backend(config, platform);
      await backend.probe();
      await checkIsSetUp(backend);

      await this.close();
      await this.use(backend);
      writeSetting(platform.settings, 'backend', { url: config.url, key: config.key });
      announce(['connection', 'session']);
    });
  }

  async close(): Promise<void> {
    await this.current?.accounts.close();
  }

  private async use(backend: Backend): Promise<void> {
    const passwords = new KnownPasswords(this.services.platform, backend.id);
    this.current = {
      backend,
      passwords,
      accounts: await Accounts.open({ ...this.services, backend }, passwords),
    };
  }

  private async checkNothingIsLeftBehind(next: BackendConfig): Promise<void> {
    if (this.current === null || this.current.backend.id === next.id) return;
    const { user, waiting } = await this.current.accounts.describe();
    if (user !== null) throw new InvalidError('Sign out first.');
    // If the old server is gone, it may have been restored at the new address, and unsent work should go there.
    if (waiting.length > 0 && (await this.current.backend.isReachable()))
      throw new InvalidError(
        `Work on this device has yet to reach ${this.current.backend.url}. Send it first.`,
      );
  }
}

/** A project that has our migrations knows this function, and refuses it to someone signed out. */
export async function checkIsSetUp(backend: Backend): Promise<void> {
  const outcome = await backend
    .exchange({ send: (client) => client.rpc('sync_pull'), expect: z.unknown() })
    .catch((error: unknown) => error);
  if (outcome instanceof BackendError && outcome.serverCode === PERMISSION_DENIED) return;
  if (outcome instanceof BackendError && outcome.kind !== 'rejected') throw outcome;
  throw new InvalidError(
    'That is a Supabase project, but it has not been set up for Field Service Portal.',
  );
}
