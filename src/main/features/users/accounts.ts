import pLimit from 'p-limit';
import { EVERYTHING } from '../../../shared/bridge.ts';
import { AppError } from '../../../shared/errors.ts';
import type { Session, SessionUser } from '../../../shared/users/calls.ts';
import type { Grant } from '../../backend/auth.ts';
import { readSetting, writeSetting } from '../../settings.ts';
import { countUnsent, hasWorkToSend } from '../../sync/outbox.ts';
import { openWorkspace, type Workspace, type WorkspaceServices } from '../../workspace.ts';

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

  private constructor(services: WorkspaceServices) {
    this.services = services;
  }

  static async open(services: WorkspaceServices): Promise<Accounts> {
    const accounts = new Accounts(services);
    await accounts.inTurn(async () => {
      for (const { backendId, user, isSignedIn } of readSetting(
        services.platform.settings,
        'accounts',
      )) {
        if (backendId !== services.backend.id) continue;
        const workspace = await accounts.workspaceOf(user);
        workspace.sync.isSendOnly = !isSignedIn;
        if (isSignedIn) accounts.signedIn = workspace;
      }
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
      return { user: this.signedIn?.user ?? null, waiting };
    });
  }

  /** With no grant, the user was let in offline. */
  enter(user: SessionUser, grant: Grant | null): Promise<void> {
    return this.inTurn(async () => {
      const workspace = await this.workspaceOf(user);
      if (grant !== null) await workspace.session.adopt(grant);
      await this.switchTo(workspace);
      void workspace.sync.syncNow();
    });
  }

  signOut(): Promise<void> {
    return this.inTurn(() => this.switchTo(null));
  }

  async syncAll(): Promise<void> {
    await Promise.all([...this.workspaces.values()].map(({ sync }) => sync.syncNow()));
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      const open = [...this.workspaces.values()];
      this.workspaces.clear();
      this.signedIn = null;
      await Promise.all(open.map((workspace) => workspace.close()));
    });
  }

  private signedOutWorkspaces(): Workspace[] {
    return [...this.workspaces.values()].filter((workspace) => workspace !== this.signedIn);
  }

  private async workspaceOf(user: SessionUser, isDamaged = false): Promise<Workspace> {
    const announce = (tables: string[]): void => {
      if (this.signedIn?.user.id === user.id) return this.services.announce(tables);
      this.inTurn(() => this.releaseSignedOut()).catch((error: unknown) => {
        this.services.platform.log.error('A signed-out account could not be released', error);
      });
    };
    const onDamage = (): void =>
      void this.inTurn(() => this.rebuild(user)).catch((error: unknown) => {
        this.services.platform.log.error('A damaged database could not be rebuilt', error);
      });
    const workspace =
      this.workspaces.get(user.id) ??
      (await openWorkspace({ ...this.services, announce }, user, { onDamage, isDamaged }));
    this.workspaces.set(user.id, workspace);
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
    writeSetting(platform.settings, 'accounts', [...elsewhere, ...here]);
  }
}
