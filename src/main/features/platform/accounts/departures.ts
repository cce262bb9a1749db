import { z } from 'zod';
import type { Backend } from '#main/backend/backend.ts';
import { fingerprintOf, RecordFile } from '#main/db/record-file.ts';
import { deviceIdOf } from '#main/settings.ts';
import type { Workspace, WorkspaceServices } from '#main/workspace.ts';
import { keepKeysOf } from './unlock.ts';

/** Those of `files` whose owners have been deactivated. It takes no token, since they may have none. */
async function findDeparted(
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

const EVERY_MS = 3_600_000;

/** Looks after those on this device who pull nothing, and so would never hear that they have left. */
export class Departures {
  private readonly services: WorkspaceServices;
  private readonly closing: AbortSignal;
  private readonly onDeparture: (userId: string) => void;
  private askedAt = 0;
  private areKeysKept = false;

  constructor(
    services: WorkspaceServices,
    closing: AbortSignal,
    onDeparture: (userId: string) => void,
  ) {
    this.services = services;
    this.closing = closing;
    this.onDeparture = onDeparture;
  }

  /** Holds nothing up. With no signal, the next sync asks again. */
  look(signedIn: Workspace | null): void {
    this.ask(signedIn?.session.hasTokens ? signedIn : null).catch(() => {});
  }

  private async ask(pulling: Workspace | null): Promise<void> {
    const { platform, backend } = this.services;
    const now = platform.clock.now().getTime();
    const files = RecordFile.all(platform).filter(
      (file) => file.backendId === backend.id && file.userId !== pulling?.user.id,
    );
    if (files.length === 0) return;

    if (pulling !== null && !this.areKeysKept) {
      const keeping = keepKeysOf(files, deviceIdOf(platform.settings), (exchange) =>
        pulling.session.exchange(exchange),
      );
      this.areKeysKept = await keeping.then(
        () => true,
        () => false,
      );
      if (this.areKeysKept) this.askedAt = 0;
    }
    if (Math.abs(now - this.askedAt) < EVERY_MS) return;
    const departed = await findDeparted(backend, files, this.closing);
    this.askedAt = now;
    for (const { userId } of departed) this.onDeparture(userId);
  }
}

export function noteDeparture({ store, user }: Workspace, now: Date): Promise<unknown> {
  return store.write(({ db }) =>
    db
      .updateTable('profiles')
      .set({ deactivated_at: now.toISOString() })
      .where('id', '=', user.id)
      .where('deactivated_at', 'is', null)
      .execute(),
  );
}
