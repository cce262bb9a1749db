import type { Session, SessionUser } from '#shared/platform/accounts/calls.ts';
import { AppError, InvalidError } from '#shared/platform/errors.ts';
import type { Grant } from '#main/backend/auth.ts';
import { readSetting } from '#main/settings.ts';
import { countUnsent } from '#main/sync/outbox.ts';
import { type Workspace, type WorkspaceServices } from '#main/workspace.ts';
import { Departures } from './departures.ts';
import type { KnownPasswords } from './known-passwords.ts';
import { OpenWorkspaces } from './open-workspaces.ts';
import { type KeyRequester } from './unlock.ts';

/** Who is signed in on this device. */
export class Accounts {
  private readonly services: WorkspaceServices;
  private readonly workspaces: OpenWorkspaces;
  private readonly departures: Departures;

  private constructor(services: WorkspaceServices, passwords: KnownPasswords) {
    this.services = services;
    this.workspaces = new OpenWorkspaces(services, (workspace) => this.departures.erase(workspace));
    this.departures = new Departures(services, this.workspaces, passwords);
  }

  static async open(services: WorkspaceServices, passwords: KnownPasswords): Promise<Accounts> {
    const accounts = new Accounts(services, passwords);
    await accounts.workspaces.inTurn(async () => {
      for (const { backendId, user, isSignedIn } of readSetting(
        services.platform.settings,
        'accounts',
      ))
        if (backendId === services.backend.id) await accounts.workspaces.resume(user, isSignedIn);
    });
    void accounts.syncAll();
    return accounts;
  }

  get isSignedIn(): boolean {
    return this.workspaces.signedIn !== null;
  }

  signedInWorkspace(): Workspace {
    if (this.workspaces.signedIn === null) throw new AppError('signed_out', 'Sign in first.');
    return this.workspaces.signedIn;
  }

  describe(): Promise<Session> {
    return this.workspaces.inTurn(async () => {
      const waiting: Session['waiting'] = [];
      for (const { user, store, session } of this.workspaces.signedOutWorkspaces()) {
        const { unsent } = await countUnsent(store.db);
        if (unsent > 0) waiting.push({ email: user.email, unsent, isSending: session.hasTokens });
      }
      const locked = [...this.workspaces.locked.values()].map((account) => ({
        ...account,
        email: account.user.email,
      }));
      return {
        user: this.workspaces.signedIn?.user ?? null,
        waiting,
        locked,
        departed: this.departures.erasedEmails,
        stranded: [...this.departures.stranded.values()],
      };
    });
  }

  /** With no grant, the user was let in offline. */
  enter(user: SessionUser, grant: Grant | null): Promise<void> {
    return this.workspaces.inTurn(async () => {
      const { backend } = this.services;
      const workspace = await (grant === null
        ? this.workspaces.workspaceOf(user)
        : this.workspaces.unlockedWorkspaceOf(user, (exchange) =>
            backend.exchange(exchange, { accessToken: grant.access_token }),
          ));
      this.departures.erasedEmails = [];
      if (grant !== null) await workspace.session.adopt(grant);
      await this.workspaces.switchTo(workspace);
      this.departures.stranded.delete(user.id);
      this.departures.look();
      void workspace.sync.syncNow();
    });
  }

  signOut(): Promise<void> {
    return this.workspaces.inTurn(() => this.workspaces.switchTo(null));
  }

  startAfresh(email: string): Promise<void> {
    return this.workspaces.inTurn(() => {
      const account = [...this.workspaces.locked.values()].find(({ user }) => user.email === email);
      if (!account?.canStartAfresh) throw new InvalidError('Sign in with a connection first.');
      this.workspaces.recordsOf(account.user.id).setAside();
      this.workspaces.locked.delete(account.user.id);
      this.workspaces.save();
      this.services.announce(['session']);
    });
  }

  /** For an admin, who may fetch the key: hands a former employee's records to `takeIn`, and then erases them. */
  takeOver<Result>(
    user: SessionUser,
    ask: KeyRequester,
    takeIn: (workspace: Workspace) => Promise<Result>,
  ): Promise<Result> {
    return this.workspaces.inTurn(async () => {
      const workspace = await this.workspaces.unlockedWorkspaceOf(user, ask);
      workspace.sync.isSendOnly = true;
      const result = await takeIn(workspace);
      await this.departures.erase(workspace);
      return result;
    });
  }

  async syncAll(): Promise<void> {
    this.departures.look();
    await Promise.all(this.workspaces.all().map(({ sync }) => sync.syncNow()));
    // Waits for any clean-up that those syncs began.
    await this.workspaces.inTurn(() => {});
  }

  close(): Promise<void> {
    return this.workspaces.close();
  }
}
