import { AppError } from '../../../shared/errors.ts';
import { isAdmin } from '../../../shared/users/calls.ts';
import type { Writer } from '../../db/store.ts';
import type { Workspace } from '../../workspace.ts';
import type { CallContext } from '../feature.ts';
import { ownProfile } from './profile.ts';

/** Who is making a change, in which transaction, and when. */
export interface Author {
  workspace: Workspace;
  writer: Writer;
  now: Date;
}

type Work<Result> = (author: Author) => Promise<Result>;

export function writeAsUser<Result>(
  { workspace, platform }: CallContext,
  work: Work<Result>,
): Promise<Result> {
  return workspace.store.write((writer) => work({ workspace, writer, now: platform.clock.now() }));
}

/** The server decides. The check here only keeps a change that it would refuse out of the queue. */
export async function writeAsAdmin<Result>(
  context: CallContext,
  work: Work<Result>,
): Promise<Result> {
  if (!isAdmin(await ownProfile(context.workspace)))
    throw new AppError('invalid', 'Admin access required');
  return writeAsUser(context, work);
}
