import { contract, isCallName } from '#shared/contract.ts';
import type { Bridge, CallResult, ChangeEvent } from '#shared/platform/bridge.ts';
import { AppError, InvalidError, messageOf } from '#shared/platform/errors.ts';
import type { BackendConfig } from './backend/config.ts';
import { Connection } from './connection.ts';
import { explainDiskFault } from './db/faults.ts';
import type { CallContext } from './features/feature.ts';
import { handlers } from './features/index.ts';
import { syncRules } from './features/sync-rules.ts';
import type { Platform } from './platform.ts';

export interface Core extends Bridge {
  close(): Promise<void>;
}

/** The app without its window. It opens on what is on disk, and never waits for the network. */
export async function startCore(platform: Platform, config: BackendConfig | null): Promise<Core> {
  const listeners = new Set<(event: ChangeEvent) => void>();
  const announce = (tables: string[]): void =>
    listeners.forEach((listener) => listener({ tables }));

  const connection = await Connection.open({ platform, syncRules, announce }, config);
  const context: CallContext = {
    platform,
    connection,
    announce,
    get backend() {
      return connection.connected().backend;
    },
    get accounts() {
      return connection.connected().accounts;
    },
    get passwords() {
      return connection.connected().passwords;
    },
    get workspace() {
      return connection.connected().accounts.signedInWorkspace();
    },
    get db() {
      return this.workspace.store.db;
    },
    get userId() {
      return this.workspace.user.id;
    },
    get now() {
      return platform.clock.now();
    },
  };

  return {
    call: (name, input) => dispatch(context, name, input),
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    close: () => connection.close(),
  };
}

async function dispatch(context: CallContext, name: unknown, input: unknown): Promise<CallResult> {
  try {
    if (!isCallName(name)) throw new InvalidError('There is no such call.');

    const parsed = contract[name].input.safeParse(input ?? null);
    if (!parsed.success) {
      const { message = 'That input is not valid.', path = [] } = parsed.error.issues[0] ?? {};
      throw new InvalidError(message, path.join('.'));
    }
    // The map's type ties each handler to its input. TypeScript cannot follow that through `name`.
    const handler = handlers[name] as (input: unknown, context: CallContext) => unknown;
    const value = await handler(parsed.data, context);
    return { ok: true, value: contract[name].output.parse(value ?? null) };
  } catch (error) {
    if (error instanceof AppError) {
      const { code, message, field } = error;
      return { ok: false, failure: { code, message, ...(field && { field }) } };
    }
    context.platform.log.error(`${String(name)} failed`, error);
    return {
      ok: false,
      failure: { code: 'internal', message: explainDiskFault(error) ?? messageOf(error) },
    };
  }
}
