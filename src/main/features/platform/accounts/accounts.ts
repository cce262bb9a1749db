import pLimit from 'p-limit';
import type { Session, SessionUser } from '#shared/platform/accounts/calls.ts';
import { EVERYTHING } from '#shared/platform/bridge.ts';
import { AppError } from '#shared/platform/errors.ts';
import type { Grant } from '#main/backend/auth.ts';
import { explainDiskFault } from '#main/db/faults.ts';
import { Locked, RecordFile } from '#main/db/record-file.ts';
import { readSetting, writeSetting } from '#main/settings.ts';
import { countUnsent, hasWorkToSend } from '#main/sync/outbox.ts';
import { openWorkspace, type Workspace, type WorkspaceServices } from '#main/workspace.ts';
import { Departures, noteDeparture } from './departures.ts';
import type { KnownPasswords } from './known-passwords.ts';
import { storedProfile } from './profile.ts';
import { fetchKeyFor, noKeyFits, type Asker } from './unlock.ts';

interface LockedAccount {
  user: SessionUser;
  reason: string;
  /** Its password has just been checked, and the server has no key for it. */
  canStartAfresh: boolean;
  /** It opens again at the next start, if the fault has passed. */
  wasSignedIn: boolean;
}

/**
 * Who is signed in on this device. Someone who signs out with work unsent keeps an open workspace,
 * and their token, only until that work has gone.
 */
export class Accounts {
  private readonly services: WorkspaceServices;
  private readonly workspaces = new Map<string, Workspace>();
  private signedIn: Workspace | null = null;
  /** Sign-ins, sign-outs and clean-ups take turns, so that none sees another half done. */
  private readonly inTurn = pLimit(1);

  private readonly passwords: KnownPasswords;
  private readonly locked = new Map<string, LockedAccount>();
  private departed: string[] = [];
  /** Leavers whose work cannot go without an admin. */
  private readonly stranded = new Map<string, string>();
  private readonly departures: Departures;
  private readonly closing = new AbortController();

  private constructor(services: WorkspaceServices, passwords: KnownPasswords) {
    this.services = services;
    this.passwords = passwords;
    this.departures = new Departures(services, this.closing.signal, (userId) =>
      this.later('A leaver could not be signed out', () => this.dismiss(userId)),
    );
  }

  static async open(services: WorkspaceServices, passwords: KnownPasswords): Promise<Accounts> {
    const accounts = new Accounts(services, passwords);
    await accounts.inTurn(async () => {
      for (const { backendId, user, isSignedIn } of readSetting(
        services.platform.settings,
        'accounts',
      ))
        if (backendId === services.backend.id) await accounts.resume(user, isSignedIn);
    });
    void accounts.syncAll();
    return accounts;
  }

  get isSignedIn(): boolean {
    return this.signedIn !== null;
  }

  signedInWorkspace(): Workspace {
    if (this.signedIn === null) throw new AppError('signed_out', 'Sign in first.');
    return this.signedIn;
  }

  describe(): Promise<Session> {
    return this.inTurn(async () => {
      const waiting: Session['waiting'] = [];
      for (const { user, store, session } of this.signedOutWorkspaces()) {
        const { unsent } = await countUnsent(store.db);
        if (unsent > 0) waiting.push({ email: user.email, unsent, isSending: session.hasTokens });
      }
      const locked = [...this.locked.values()].map((account) => ({
        ...account,
        email: account.user.email,
      }));
      return {
        user: this.signedIn?.user ?? null,
        waiting,
        locked,
        departed: this.departed,
        stranded: [...this.stranded.values()],
      };
    });
  }

  /** With no grant, the user was let in offline. */
  enter(user: SessionUser, grant: Grant | null): Promise<void> {
    return this.inTurn(async () => {
      const { backend } = this.services;
      const workspace = await (grant === null
        ? this.workspaceOf(user)
        : this.unlockedWorkspaceOf(user, (exchange) =>
            backend.exchange(exchange, { accessToken: grant.access_token }),
          ));
      this.departed = [];
      if (grant !== null) await workspace.session.adopt(grant);
      await this.switchTo(workspace);
      this.stranded.delete(user.id);
      this.departures.look(workspace);
      void workspace.sync.syncNow();
    });
  }

  signOut(): Promise<void> {
    return this.inTurn(() => this.switchTo(null));
  }

  startAfresh(email: string): Promise<void> {
    return this.inTurn(() => {
      const account = [...this.locked.values()].find(({ user }) => user.email === email);
      if (!account?.canStartAfresh)
        throw new AppError('invalid', 'Sign in with a connection first.');
      this.recordsOf(account.user.id).setAside();
      this.locked.delete(account.user.id);
      this.save();
      this.services.announce(['session']);
    });
  }

  /** For an admin, who may fetch the key: hands a leaver's records to `takeIn`, and then erases them. */
  takeOver<Result>(
    user: SessionUser,
    ask: Asker,
    takeIn: (workspace: Workspace) => Promise<Result>,
  ): Promise<Result> {
    return this.inTurn(async () => {
      const workspace = await this.unlockedWorkspaceOf(user, ask);
      workspace.sync.isSendOnly = true;
      const result = await takeIn(workspace);
      await this.erase(workspace);
      return result;
    });
  }

  async syncAll(): Promise<void> {
    this.departures.look(this.signedIn);
    await Promise.all([...this.workspaces.values()].map(({ sync }) => sync.syncNow()));
    // Whatever those syncs have set off.
    await this.inTurn(() => {});
  }

  close(): Promise<void> {
    this.closing.abort();
    return this.inTurn(async () => {
      const open = [...this.workspaces.values()];
      this.workspaces.clear();
      this.signedIn = null;
      await Promise.all(open.map((workspace) => workspace.close()));
    });
  }

  private recordsOf(userId: string): RecordFile {
    return new RecordFile(this.services.platform, this.services.backend.id, userId);
  }

  private async resume(user: SessionUser, wasSignedIn: boolean): Promise<void> {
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

  private async unlockedWorkspaceOf(user: SessionUser, ask: Asker): Promise<Workspace> {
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
      throw new AppError('invalid', 'No key opens the records on this device.');
    }
    await records.saveKey(key);
    return this.workspaceOf(user);
  }

  /** They can no longer get in without the server. Their records go, unless some work is still in them. */
  private async dismiss(userId: string): Promise<void> {
    if (this.signedIn?.user.id === userId && this.signedIn.session.hasTokens) return;
    if (!this.recordsOf(userId).exists) return;
    const workspace = await this.workspaceOf({ id: userId, email: '', full_name: '' });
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
      // They pull nothing while signed out, and this is what sets off handing their work in.
      await noteDeparture(workspace, this.services.platform.clock.now());
      void workspace.sync.syncNow();
    } else {
      this.stranded.set(userId, email);
      await this.switchTo(this.signedIn === workspace ? null : this.signedIn);
    }
  }

  private async erase(workspace: Workspace): Promise<void> {
    const { user, session, records } = workspace;
    if (this.signedIn === workspace) {
      this.signedIn = null;
      this.departed = [user.email];
    }
    this.workspaces.delete(user.id);
    this.stranded.delete(user.id);
    this.save();
    await workspace.close();
    await session.forget();
    await this.passwords.forget(user.email);
    await records.erase();
    this.services.announce(['session']);
  }

  private later(failure: string, work: () => Promise<void>): void {
    this.inTurn(() => (this.closing.signal.aborted ? undefined : work())).catch((error: unknown) =>
      this.services.platform.log.error(failure, error),
    );
  }

  private signedOutWorkspaces(): Workspace[] {
    return [...this.workspaces.values()].filter((workspace) => workspace !== this.signedIn);
  }

  private async workspaceOf(user: SessionUser, isDamaged = false): Promise<Workspace> {
    const announce = (tables: string[]): void => {
      const open = this.workspaces.get(user.id);
      if (open?.sync.canBeErased)
        this.later("A leaver's records could not be erased", async () => {
          if (this.workspaces.get(user.id) === open && open.sync.canBeErased)
            await this.erase(open);
        });
      else if (this.signedIn?.user.id === user.id) this.services.announce(tables);
      else this.later('A signed-out account could not be released', () => this.releaseSignedOut());
    };
    const onDamage = (): void =>
      this.later('A damaged database could not be rebuilt', () => this.rebuild(user));

    const workspace =
      this.workspaces.get(user.id) ??
      (await openWorkspace({ ...this.services, announce }, user, { onDamage, isDamaged }));
    this.workspaces.set(user.id, workspace);
    this.locked.delete(user.id);
    return workspace;
  }

  private async rebuild(user: SessionUser): Promise<void> {
    const damaged = this.workspaces.get(user.id);
    if (damaged === undefined) return;
    this.workspaces.delete(user.id);
    await damaged.close();

    try {
      void (await this.reopen(damaged, true)).sync.syncNow();
      this.services.announce([EVERYTHING]);
    } catch (error) {
      // On a full disk, say. What can be read stays usable, and the next failed query tries again.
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

  private async switchTo(next: Workspace | null): Promise<void> {
    this.signedIn = next;
    for (const account of this.locked.values()) account.wasSignedIn = false;
    for (const workspace of this.workspaces.values())
      workspace.sync.isSendOnly = workspace !== next;
    this.save();
    await this.releaseSignedOut();
  }

  private async releaseSignedOut(): Promise<void> {
    for (const workspace of this.signedOutWorkspaces()) {
      if (await hasWorkToSend(workspace.store.db)) continue;
      await workspace.session.forget();

      // Parked work needs its owner. It stays listed, so that the sign-in page can say so.
      if ((await countUnsent(workspace.store.db)).unsent > 0) continue;
      this.workspaces.delete(workspace.user.id);
      this.save();
      await workspace.close();
    }
    this.services.announce(['session']);
  }

  private save(): void {
    const { platform, backend } = this.services;
    const elsewhere = readSetting(platform.settings, 'accounts').filter(
      ({ backendId }) => backendId !== backend.id,
    );
    const here = [...this.workspaces.values()].map((workspace) => ({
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
