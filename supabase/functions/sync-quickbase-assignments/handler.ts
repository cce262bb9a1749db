import { z } from 'zod';
import { messageOf } from '../../../src/shared/errors.ts';
import { HttpError } from '../_shared/caller.ts';
import { defineHandler } from '../_shared/handler.ts';
import { OutOfTime } from '../_shared/quickbase-client.ts';
import { mirror, mirrorOptions } from './mirror.ts';
import { beginRun, refusalOf, type Run } from './run.ts';
import { DESTINATIONS, noteRefusals, sendChanges } from './send-changes.ts';
import { mappedSources, optionSource } from './sources.ts';

/**
 * Answers with the run's `sync_logs` row. While its status is "running" there is more to do, and
 * the next call goes on from there. The status is "busy" if another call is at work.
 */
export const syncQuickBaseAssignments = defineHandler(async (context) => {
  if (context.caller.role === 'field_worker') throw new HttpError(403, 'Admin access required');

  const run = await beginRun(context);
  if (run === null) return { status: 'busy' };

  const outcome = await sync(run).then(
    () => ({ finished: true }),
    (error: unknown) => ({
      finished: false,
      failure: error instanceof OutOfTime ? null : messageOf(error),
    }),
  );
  return run.database.run('quickbase_end_call', { run_lease: run.lease, ...outcome });
});

/** A table that QuickBase refuses fails the run, but only once the others are done. */
async function sync(run: Run): Promise<void> {
  const refusals = new Map<string, string>();
  for (const source of mappedSources(run.mapping)) {
    const refusal = await refusalOf(mirror(run, source));
    if (refusal !== null) refusals.set(source.name, refusal);
  }

  // After reading, so that an edit made in QuickBase is merged before ours is written over it.
  for (const destination of DESTINATIONS) {
    const cause =
      refusals.get(destination.source) ?? (await refusalOf(sendChanges(run, destination)));
    if (cause === null) continue;
    refusals.set(destination.source, cause);
    await noteRefusals(run, destination, { cause });
  }

  const optionSources = await run.database.read(
    'quickbase_option_sources',
    {},
    z.array(z.string()),
  );
  for (const name of optionSources) {
    await mirrorOptions(run, optionSource(name));
  }

  if (refusals.size > 0)
    throw new Error([...refusals].map(([name, cause]) => `${cause} (${name})`).join('\n'));
}
