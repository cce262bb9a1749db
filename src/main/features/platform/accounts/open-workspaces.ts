import pLimit from 'p-limit';
import type { SessionUser } from '#shared/platform/accounts/calls.ts';
import { EVERYTHING } from '#shared/platform/bridge.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { explainDiskFault } from '#main/db/faults.ts';
import { Locked, RecordFile } from '#main/db/record-file.ts';
import { readSetting, writeSetting } from '#main/settings.ts';
import { countUnsent, hasWorkToSend } from '#main/sync/outbox.ts';
import { openWorkspace, type Workspace, type WorkspaceServices } from '#main/workspace.ts';
import { fetchKeyFor, noKeyFits, type KeyRequester } from './unlock.ts';

interface LockedAccount {
  user: SessionUser;
  reason: string;
  /** The user's password has just been checked, and the server has no key for their database. */
  canStartAfresh: boolean;
  /** If true, the app tries to open it again at the next start. */
  wasSignedIn: boolean;
}

/**
 * The users' databases that are open on this device. Someone who signs out with work unsent keeps an
 * open workspace, and their token, only until that work has gone.
 */
export class OpenWorkspaces {
  signedIn: Workspace | null = null;
  readonly locked = new Map<string, LockedAccount>();
  /** Sign-ins, sign-outs and clean-ups take turns, so that none sees another half done. */
  readonly inTurn = pLimit(1);
  readonly closing = new AbortController();
  private readonly open = new Map<string, Workspace>();
  private readonly services: WorkspaceServices;
  private readonly erase: (workspace: Workspace) => Promise<void>;

  /** `erase` is called once a deactivated user's work has all been sent. */
  constructor(services: WorkspaceServices, erase: (workspace: Workspace) => Promise<void>) {
    this.services = services;
    this.erase = erase;
  }

  all(): Workspace[] {
    return [...this.open.values()];
  }

  async remove(workspace: Workspace): Promise<void> {
    if (this.signedIn === workspace) this.signedIn = null;
    this.open.delete(workspace.user.id);
    this.save();
    await workspace.close();
  }

  close(): Promise<void> {
    this.closing.abort();
    return this.inTurn(async () => {
      const all = this.all();
      this.open.clear();
      this.signedIn = null;
      await Promise.all(all.map((workspace) => workspace.close()));
    });
  }

  recordsOf(userId: string): RecordFile {
    return new RecordFile(this.services.platform, this.services.backend.id, userId);
  }

  /** Opens what was open when the app last closed. */
  async resume(user: SessionUser, wasSignedIn: boolean): Promise<void> {
    try {
      const workspace = await this.workspaceOf(user);
      workspace.sync.isSendOnly = !wasSignedIn;
      if (wasSignedIn) this.signedIn = workspace;
    } catch (error) {
      const reason = error instanceof Locked ? error.message : explainDiskFault(error);
      if (reason === null) throw error;
      this.services.platform.log.error('Some records will not open', error);
      this.locked.set(user.id, { user, reason, wasSignedIn, canStartAfresh: false });
    }
  }

  async unlockedWorkspaceOf(user: SessionUser, ask: KeyRequester): Promise<Workspace> {
    try {
      return await this.workspaceOf(user);
    } catch (error) {
      if (!(error instanceof Locked)) throw error;
    }

    const records = this.recordsOf(user.id);
    const key = await fetchKeyFor(records, ask);
    if (key === null) {
      this.locked.set(user.id, {
        user,
        reason: noKeyFits(records),
        wasSignedIn: false,
        canStartAfresh: true,
      });
      this.services.announce(['session']);
      throw new InvalidError('No key opens the records on this device.');
    }
    await records.saveKey(key);
    return this.workspaceOf(user);
  }

  /** Takes its turn in the background, and logs `failure` if it throws. */
  later(failure: string, work: () => Promise<void>): void {
    this.inTurn(() => (this.closing.signal.aborted ? undefined : work())).catch((error: unknown) =>
      this.services.platform.log.error(failure, error),
    );
  }

  signedOutWorkspaces(): Workspace[] {
    return this.all().filter((workspace) => workspace !== this.signedIn);
  }

  async workspaceOf(user: SessionUser, isDamaged = false): Promise<Workspace> {
    const announce = (tables: string[]): void => {
      const current = this.open.get(user.id);
      if (current?.sync.canBeErased)
        this.later("A former employee's records could not be erased", async () => {
          if (this.open.get(user.id) === current && current.sync.canBeErased)
            await this.erase(current);
        });
      else if (this.signedIn?.user.id === user.id) this.services.announce(tables);
      else this.later('A signed-out account could not be released', () => this.releaseSignedOut());
    };
    const onDamage = (): void =>
      this.later('A damaged database could not be rebuilt', () => this.rebuild(user));

    const workspace =
      this.open.get(user.id) ??
      (await openWorkspace({ ...this.services, announce }, user, { onDamage, isDamaged }));
    this.open.set(user.id, workspace);
    this.locked.delete(user.id);
    return workspace;
  }

  private async rebuild(user: SessionUser): Promise<void> {
    const damaged = this.open.get(user.id);
    if (damaged === undefined) return;
    this.open.delete(user.id);
    await damaged.close();

    try {
      void (await this.reopen(damaged, true)).sync.syncNow();
      this.services.announce([EVERYTHING]);
    } catch (error) {
      // The rebuild failed, perhaps on a full disk. Keep using what can be read. The next failed query tries again.
      const { sync } = await this.reopen(damaged, false);
      sync.syncLater();
      throw error;
    }
  }

  private async reopen(closed: Workspace, isDamaged: boolean): Promise<Workspace> {
    const workspace = await this.workspaceOf(closed.user, isDamaged);
    if (this.signedIn === closed) this.signedIn = workspace;
    workspace.sync.isSendOnly = this.signedIn !== workspace;
    return workspace;
  }

  async switchTo(next: Workspace | null): Promise<void> {
    this.signedIn = next;
    for (const account of this.locked.values()) account.wasSignedIn = false;
    for (const workspace of this.open.values()) workspace.sync.isSendOnly = workspace !== next;
    this.save();
    await this.releaseSignedOut();
  }

  private async releaseSignedOut(): Promise<void> {
    for (const workspace of this.signedOutWorkspaces()) {
      if (await hasWorkToSend(workspace.store.db)) continue;
      await workspace.session.forget();

      // Parked work needs its owner. It stays listed, so that the sign-in page can say so.
      if ((await countUnsent(workspace.store.db)).unsent > 0) continue;
      await this.remove(workspace);
    }
    this.services.announce(['session']);
  }

  /** Notes whose records to open at the next start. */
  save(): void {
    const { platform, backend } = this.services;
    const elsewhere = readSetting(platform.settings, 'accounts').filter(
      ({ backendId }) => backendId !== backend.id,
    );
    const here = this.all().map((workspace) => ({
      backendId: backend.id,
      user: workspace.user,
      isSignedIn: workspace === this.signedIn,
    }));
    const locked = [...this.locked.values()].map(({ user, wasSignedIn }) => ({
      backendId: backend.id,
      user,
      isSignedIn: wasSignedIn,
    }));
    writeSetting(platform.settings, 'accounts', [...elsewhere, ...here, ...locked]);
  }
}
