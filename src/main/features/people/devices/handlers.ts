import type { deviceCalls } from '#shared/people/devices/calls.ts';
import { systemZone } from '#shared/platform/wall-time.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asAdmin } from '#main/features/platform/accounts/author.ts';
import { deviceIdOf } from '#main/settings.ts';
import { checkDeviceVersions, nameDevice, retireDevice } from './devices.ts';

// The app logs no secrets itself, but a library's error could quote one.
const SECRETS =
  /eyJ[\w-]+\.[\w-]+\.[\w-]*|sb_(secret|publishable)_[\w-]+|(?<=(token|key|password)=)[^\s&"]+/gi;

export const deviceHandlers: Handlers<typeof deviceCalls> = {
  'devices.list': (_input, { db }) => checkDeviceVersions(db),
  'devices.name': asAdmin(nameDevice),
  'devices.retire': asAdmin((author, { id }) => retireDevice(author, id)),
  'devices.own': (_input, { platform }) => ({
    device_id: deviceIdOf(platform.settings),
    computer_name: platform.computerName,
  }),

  'connection.get': (_input, { connection }) => ({
    url: connection.current?.backend.url ?? null,
    isManaged: connection.isManaged,
  }),

  'connection.choose': ({ url, key }, { connection }) => connection.choose(url, key),

  async 'diagnostics.get'(_input, { platform, connection: { current } }) {
    const now = platform.clock.now().toISOString();
    const facts = {
      savedAt: now,
      app: platform.description,
      device: deviceIdOf(platform.settings),
      timeZone: systemZone(),
      backend: current?.backend.url,
      sync: current?.accounts.isSignedIn
        ? await current.accounts.signedInWorkspace().sync.status()
        : undefined,
    };
    const text = `${JSON.stringify(facts, null, 2)}\n\n${await platform.log.read({ withDetails: facts.sync !== undefined })}`;
    return {
      fileName: `diagnostics-${now.slice(0, 10)}.txt`,
      text: text.replace(SECRETS, '[removed]'),
    };
  },
};
