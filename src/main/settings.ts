import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { themeSchema } from '#shared/platform/settings/calls.ts';
import { id } from '#shared/platform/values.ts';
import type { SettingsStore } from './platform.ts';

const accountSchema = z.object({
  backendId: z.string(),
  user: z.object({ id, email: z.string(), full_name: z.string() }),
  isSignedIn: z.boolean(),
});

const boundsSchema = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() });

// A value that was damaged or edited by hand reads as its default.
const settingsSchema = z.object({
  theme: themeSchema.catch('light'),
  /** As entered on the connect screen. */
  backend: z.object({ url: z.string(), key: z.string() }).nullable().catch(null),
  // At first it fills the screen, as it should on a tablet.
  window: z
    .object({ bounds: boundsSchema.nullable(), isMaximized: z.boolean() })
    .catch({ bounds: null, isMaximized: true }),
  deviceId: id.nullable().catch(null),
  /** Whoever is signed in, and those who signed out and left work to send. */
  accounts: z.array(accountSchema).catch([]),
});
type Settings = z.infer<typeof settingsSchema>;

export function readSetting<Key extends keyof Settings>(
  store: SettingsStore,
  key: Key,
): Settings[Key] {
  return settingsSchema.parse({ [key]: store.get(key) })[key];
}

export function writeSetting<Key extends keyof Settings>(
  store: SettingsStore,
  key: Key,
  value: Settings[Key],
): void {
  store.set(key, value);
}

export function deviceIdOf(store: SettingsStore): string {
  const known = readSetting(store, 'deviceId');
  if (known !== null) return known;

  const deviceId = randomUUID();
  writeSetting(store, 'deviceId', deviceId);
  return deviceId;
}
