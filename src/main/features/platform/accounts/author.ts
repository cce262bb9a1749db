import type { CallName, ParsedInput } from '#shared/contract.ts';
import { DEACTIVATED, displayName, hasDesk } from '#shared/platform/accounts/calls.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import type { OfficeRole } from '#shared/platform/schema/table.ts';
import { findRow } from '#main/db/rows.ts';
import type { Writer } from '#main/db/store.ts';
import type { CallContext } from '#main/features/feature.ts';
import type { Change } from '#main/sync/change.ts';
import { ownProfile } from './profile.ts';

/** Who is making a change, in which transaction, and when. */
export interface Author extends Writer {
  userId: string;
  /** Blank until the user's profile has been synced. */
  userName: string;
  now: Date;
  appVersion: string;
  /** Recording null does nothing. A handler passes it when there is no change, as after a double tap. */
  record: (change: Change | null) => Promise<void>;
}

/** The work behind a call that makes a change. Its input is the call's. */
export type Command<Name extends CallName> = Work<ParsedInput<Name>, void>;

type Work<Input, Result> = (author: Author, input: Input) => Promise<Result>;
type Handler<Input, Result> = (input: Input, context: CallContext) => Promise<Result>;

/** A handler that runs in one transaction. With `evenAfterLeaving`, a deactivated user can still finish started work. */
export function asUser<Input, Result>(
  work: Work<Input, Result>,
  { evenAfterLeaving = false } = {},
): Handler<Input, Result> {
  return (input, { workspace: { store, sync }, userId, now, platform }) =>
    store.write(async (writer) => {
      const profile = await findRow(writer.db, 'profiles', userId);
      const userName = profile ? displayName(profile) : '';
      async function record(change: Change | null): Promise<void> {
        if (change === null) return;
        const isNewWork = !evenAfterLeaving || change.derived?.id !== undefined;
        if (isNewWork && profile?.deactivated_at) throw new InvalidError(DEACTIVATED);
        await sync.record(writer, change);
      }
      return work(
        { ...writer, userId, userName, now, appVersion: platform.version, record },
        input,
      );
    });
}

/** The server decides. The check here only keeps a change that it would refuse out of the queue. */
export function atDesk<Input, Result>(
  desk: OfficeRole | undefined,
  work: Work<Input, Result>,
): Handler<Input, Result> {
  return async (input, context) => {
    if (!hasDesk(await ownProfile(context.workspace), desk))
      throw new InvalidError('Admin access required');
    return asUser(work)(input, context);
  };
}

export function asAdmin<Input, Result>(work: Work<Input, Result>): Handler<Input, Result> {
  return atDesk(undefined, work);
}
