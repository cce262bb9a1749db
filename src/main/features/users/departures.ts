import { z } from 'zod';
import type { Backend } from '../../backend/backend.ts';
import { fingerprintOf, type RecordFile } from '../../db/record-file.ts';

/** Those of `files` whose owners have been deactivated. It takes no token, since they may have none. */
export async function findDeparted(
  backend: Backend,
  files: RecordFile[],
  signal: AbortSignal,
): Promise<RecordFile[]> {
  const byFingerprint = new Map<string, RecordFile>();
  for (const file of files) {
    const key = await file.readKey();
    if (key !== null) byFingerprint.set(fingerprintOf(key), file);
  }
  if (byFingerprint.size === 0) return [];

  const departed = await backend.exchange({
    send: (client) => client.rpc('keys_of_leavers', { fingerprints: [...byFingerprint.keys()] }),
    expect: z.array(z.string()),
    signal,
  });
  return departed.flatMap((fingerprint) => byFingerprint.get(fingerprint) ?? []);
}
