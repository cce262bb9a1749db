import type { CallName, CallOutput, ParsedInput } from '#shared/contract.ts';
import type { Connected, Connection } from '../connection.ts';
import type { Database } from '../db/open.ts';
import type { Platform } from '../platform.ts';
import type { Workspace } from '../workspace.ts';

/** Reading a part of `Connected` throws while no backend has been chosen. */
export interface CallContext extends Readonly<Connected> {
  platform: Platform;
  connection: Connection;
  announce: (tables: string[]) => void;
  /** The signed-in user's database and sync. Reading it throws when nobody is signed in. */
  readonly workspace: Workspace;
  /** The database of `workspace`. */
  readonly db: Database;
  readonly userId: string;
  readonly now: Date;
}

type Answer<Name extends CallName> = [CallOutput<Name>] extends [null] ? void : CallOutput<Name>;

export type Handlers<Calls> = {
  [Name in keyof Calls & CallName]: (
    input: ParsedInput<Name>,
    context: CallContext,
  ) => Answer<Name> | Promise<Answer<Name>>;
};

/** The work behind a call that only reads. Its input and its answer are the call's. */
export type Query<Name extends CallName> = (
  db: Database,
  input: ParsedInput<Name>,
) => Promise<CallOutput<Name>>;
