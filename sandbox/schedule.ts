import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '#shared/platform/errors.ts';
import type { FunctionName } from './backend/functions.ts';

const SCHEDULED: FunctionName[] = ['deliver-submissions', 'sync-quickbase-assignments'];

/** Stands where pg_cron does in a hosted project. The returned function stops it. */
export function startSchedule(
  run: (name: FunctionName) => Promise<unknown>,
  intervalMs: number,
): () => Promise<void> {
  const stop = new AbortController();

  async function repeat(): Promise<void> {
    while (!stop.signal.aborted) {
      for (const name of SCHEDULED) {
        await run(name).catch((error: unknown) => console.error(`${name}: ${messageOf(error)}`));
      }
      // The only rejection is the abort, which the loop's condition handles.
      await sleep(intervalMs, undefined, { signal: stop.signal }).catch(() => {});
    }
  }

  const stopped = repeat();
  return () => {
    stop.abort();
    return stopped;
  };
}
