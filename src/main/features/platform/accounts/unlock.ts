// Opening records with the server's copy of their key.
import { z } from 'zod';
import { InvalidError, messageOf } from '#shared/platform/errors.ts';
import type { Exchange } from '#main/backend/backend.ts';
import { KEY_PATTERN, type RecordFile } from '#main/db/record-file.ts';

/** Makes a request as someone who may fetch the keys: their owner, or an admin. */
export type KeyRequester = <Result>(exchange: Exchange<Result>) => Promise<Result>;

/** Null if the server has none that opens the file. */
export async function fetchKeyFor(file: RecordFile, ask: KeyRequester): Promise<string | null> {
  const keys = await ask({
    send: (client) => client.rpc('device_keys_of', { owner_id: file.userId }),
    expect: z.array(z.string().regex(KEY_PATTERN)),
  }).catch((error: unknown) => {
    throw new InvalidError(
      `The records on this device are locked, and their key could not be fetched. ${messageOf(error)}`,
    );
  });
  return keys.find((key) => file.opensWith(key)) ?? null;
}

export function noKeyFits({ path }: RecordFile): string {
  return (
    'No key that the server has opens the records on this device. The start of their file is damaged, or they ' +
    `were encrypted with no signal and the key was then lost. They have been left as they are, in ${path}. ` +
    'IT can put back a copy of that folder, or the Windows profile that it was made in.'
  );
}

/** Sends the server the keys of signed-out users, who may never sign in to send them. */
export async function keepKeysOf(
  files: RecordFile[],
  device_id: string,
  ask: KeyRequester,
): Promise<void> {
  for (const file of files) {
    const key = await file.readKey();
    if (key === null) continue;
    await ask({
      send: (client) => client.rpc('keep_device_key', { device_id, key, owner_id: file.userId }),
      expect: z.null(),
    });
  }
}
