import type { CallInput, CallName, CallOutput } from '#shared/contract.ts';
import { parseBackendConfig } from '#main/backend/config.ts';
import { startCore } from '#main/core.ts';
import { nodePlatform } from '#main/hosts/browser/platform.ts';
import type { Platform } from '#main/platform.ts';
import { DEMO_PASSWORD } from '#sandbox/demo/accounts.ts';

/** The real core, with the real clock. */
export async function openCore(
  { url, key }: { url: string; key: string },
  dataDir: string,
  overrides: Partial<Platform> = {},
  start = startCore,
) {
  const core = await start(
    { ...nodePlatform(dataDir), ...overrides },
    parseBackendConfig(url, key),
  );

  async function call<Name extends CallName>(name: Name, input: CallInput<Name> = null as never) {
    const result = await core.call(name, input);
    if (!result.ok) throw new Error(`${name}: ${result.failure.message}`);
    return result.value as CallOutput<Name>;
  }
  return {
    ...core,
    call,
    signIn: (email: string) => call('session.signIn', { email, password: DEMO_PASSWORD }),
  };
}
