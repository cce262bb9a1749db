import { z } from 'zod';
import type { Backend } from '#main/backend/backend.ts';
import { fingerprintOf, RecordFile } from '#main/db/record-file.ts';
import { deviceIdOf } from '#main/settings.ts';
import { countUnsent } from '#main/sync/outbox.ts';
import type { Workspace, WorkspaceServices } from '#main/workspace.ts';
import type { KnownPasswords } from './known-passwords.ts';
import type { OpenWorkspaces } from './open-workspaces.ts';
import { storedProfile } from './profile.ts';
import { keepKeysOf } from './unlock.ts';

/** Finds the files whose owners have been deactivated. It needs no token, since they may be signed out. */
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

/** Short enough that someone who is deactivated is refused within the hour. */
const EVERY_MS = 55 * 60_000;
const RETRY_MS = 60_000;

/** Signs out and erases deactivated users. One who is signed out pulls nothing, so this asks the server about them. */
export class Departures {
  /** For the sign-in page, which says why the user was signed out. */
  erasedEmails: string[] = [];
  /** By user id, the emails of those whose work cannot be sent without an admin. */
  readonly stranded = new Map<string, string>();
  private readonly services: WorkspaceServices;
  private readonly workspaces: OpenWorkspaces;
  private readonly passwords: KnownPasswords;
  private askedAt = 0;
  private areKeysKept = false;
  private cancelTimer = (): void => {};

  constructor(services: WorkspaceServices, workspaces: OpenWorkspaces, passwords: KnownPasswords) {
    this.services = services;
    this.workspaces = workspaces;
    this.passwords = passwords;
    workspaces.closing.signal.addEventListener('abort', () => this.cancelTimer());
    this.lookAgainIn(EVERY_MS);
  }

  /** Asks in the background. With no signal, it keeps trying. */
  look(): void {
    const { signedIn } = this.workspaces;
    this.ask(signedIn?.session.hasTokens ? signedIn : null).catch(() => this.lookAgainIn(RETRY_MS));
  }

  /** A tablet at the sign-in page never syncs, so nothing else would make it ask. */
  private lookAgainIn(delayMs: number): void {
    this.cancelTimer();
    if (this.workspaces.closing.signal.aborted) return;
    this.cancelTimer = this.services.platform.clock.setTimer(() => {
      this.askedAt = 0;
      this.lookAgainIn(EVERY_MS);
      this.look();
    }, delayMs);
  }

  async erase(workspace: Workspace): Promise<void> {
    const { user, session, records } = workspace;
    if (this.workspaces.signedIn === workspace) this.erasedEmails = [user.email];
    this.stranded.delete(user.id);
    await this.workspaces.remove(workspace);
    await session.forget();
    await this.passwords.forget(user.email);
    await records.erase();
    this.services.announce(['session']);
  }

  /** Ends a deactivated user's offline sign-in, and erases their records unless they hold unsent work. */
  private async dismiss(userId: string): Promise<void> {
    if (this.workspaces.signedIn?.user.id === userId && this.workspaces.signedIn.session.hasTokens)
      return;
    if (!this.workspaces.recordsOf(userId).exists) return;
    const workspace = await this.workspaces.workspaceOf({ id: userId, email: '', full_name: '' });
    const { db } = workspace.store;
    const { email } = (await storedProfile(db, userId)) ?? workspace.user;
    workspace.user.email = email;
    await this.passwords.forget(email);

    const hasDrafts = await db
      .selectFrom('form_drafts')
      .select('id')
      .where('edited_at', 'is not', null)
      .executeTakeFirst();
    if (!hasDrafts && (await countUnsent(db)).unsent === 0) return this.erase(workspace);

    if (workspace.session.hasTokens) {
      // They pull nothing while signed out, so their profile is marked here. That starts handing in their work.
      await noteDeparture(workspace, this.services.platform.clock.now());
      void workspace.sync.syncNow();
    } else {
      this.stranded.set(userId, email);
      await this.workspaces.switchTo(
        this.workspaces.signedIn === workspace ? null : this.workspaces.signedIn,
      );
    }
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
    const departed = await findDeparted(backend, files, this.workspaces.closing.signal);
    this.askedAt = now;
    for (const { userId } of departed)
      this.workspaces.later('A former employee could not be signed out', () =>
        this.dismiss(userId),
      );
  }
}

function noteDeparture({ store, user }: Workspace, now: Date): Promise<unknown> {
  return store.write(({ db }) =>
    db
      .updateTable('profiles')
      .set({ deactivated_at: now.toISOString() })
      .where('id', '=', user.id)
      .where('deactivated_at', 'is', null)
      .execute(),
  );
}
