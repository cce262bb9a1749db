import { z } from 'zod';
import { messageOf } from '../../../src/shared/platform/errors.ts';
import type { Database } from '../_shared/database.ts';

/** The next call, a minute later, goes on with what is left. */
const WORKING_TIME_MS = 30_000;

/** Runs the chores that are due. They take turns, a step each, so that a long one holds up no other. */
export async function runChores(database: Database): Promise<void> {
  const deadline = Date.now() + WORKING_TIME_MS;
  let due = await database.read('portal_due_chores', {}, z.array(z.string()));
  do {
    const unfinished: string[] = [];
    for (const chore of due) {
      if (await takeStep(database, chore)) unfinished.push(chore);
    }
    due = unfinished;
  } while (due.length > 0 && Date.now() < deadline);
}

/** True while the chore has more to do. One that fails waits for the next call. */
async function takeStep(database: Database, chore: string): Promise<boolean> {
  const step = await database.client.rpc('portal_run_chore', { chore });
  if (step.error === null) return step.data === true;

  const cause = step.error.message;
  console.error(`The chore ${chore} failed: ${cause}`);
  await database
    .run('portal_note_chore_failure', { chore, cause })
    .catch((failure: unknown) => console.error(messageOf(failure)));
  return false;
}
