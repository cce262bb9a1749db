import { z } from 'zod';
import { messageOf } from '../../../src/shared/platform/errors.ts';
import { HttpError } from '../_shared/caller.ts';
import { readConnection } from '../_shared/connection.ts';
import { defineHandler, type Context } from '../_shared/handler.ts';
import { OutOfTime } from '../_shared/quickbase-client.ts';
import { agendaSchema, isDue, type Agenda } from './agenda.ts';
import { runChores } from './chores.ts';
import { mirror, mirrorAfresh, mirrorOptions } from './mirror.ts';
import { refusalOf } from './refusal.ts';
import { beginRun, type Run } from './run.ts';
import { DESTINATIONS, noteRefusals, sendChanges } from './send-changes.ts';
import { mappedSources, optionSource } from './sources.ts';

/** The schedule's call also runs the server's chores. They come last, so that they cannot stop the sync. */
export const syncQuickBaseAssignments = defineHandler(async (context) => {
  if (context.caller.role === 'field_worker') throw new HttpError(403, 'Admin access required');
  try {
    return await syncIfDue(context);
  } finally {
    if (context.caller.role === 'schedule') await runChores(context.database).catch(console.error);
  }
});

/**
 * Answers with the run's `sync_logs` row. While its status is "running" there is more to do, and
 * the next call goes on from there. With no run, the status says why: "busy", "idle" or "not connected".
 */
async function syncIfDue(context: Context): Promise<unknown> {
  const { caller, database } = context;
  const isScheduled = caller.role === 'schedule';
  const agenda = await database.read(
    'quickbase_agenda',
    { is_scheduled: isScheduled },
    agendaSchema,
  );
  const connection = await readConnection(database);
  if (connection === null) return { status: 'not connected' };

  const sources = [
    ...mappedSources(connection.mapping),
    ...agenda.option_sources.map(optionSource),
  ];
  const due = sources.filter((source) => !isScheduled || isDue(source, agenda));
  if (due.length === 0 && !agenda.is_under_way) return { status: 'idle' };

  const run = await beginRun(
    { ...context, ...connection, night: agenda.night },
    { all: sources.map(({ name }) => name), due: due.map(({ name }) => name) },
  );
  if (run === null) return { status: 'busy' };

  const outcome = await sync(run, agenda).then(
    () => ({ finished: true }),
    (error: unknown) => ({
      finished: false,
      failure: error instanceof OutOfTime ? null : messageOf(error),
    }),
  );
  return run.database.run('quickbase_end_call', { run_lease: run.lease, ...outcome });
}

/** A table that QuickBase refuses fails the run, but only once the others are done. */
async function sync(run: Run, { unsent }: Agenda): Promise<void> {
  const sources = mappedSources(run.mapping);
  const refusals = new Map<string, string>();
  for (const source of sources) {
    const refusal = await refusalOf(run, mirror(run, source));
    if (refusal !== null) refusals.set(source.name, refusal);
  }

  // After reading, so that an edit made in QuickBase is merged before ours is written over it.
  for (const destination of run.isConfirmed ? DESTINATIONS : []) {
    const source = sources.find(({ name }) => name === destination.source);
    if (
      source === undefined ||
      !(unsent.includes(source.target) || run.readSources.has(source.name))
    )
      continue;
    const cause =
      refusals.get(source.name) ??
      (await refusalOf(
        run,
        mirrorAfresh(run, source).then(() => sendChanges(run, destination)),
      ));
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
