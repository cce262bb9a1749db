import { z } from 'zod';
import { messageOf } from '../../../src/shared/platform/errors.ts';
import { readConnection } from '../_shared/connection.ts';
import { defineHandler } from '../_shared/handler.ts';
import { OutOfTime } from '../_shared/quickbase-client.ts';
import { canGoOn, deliver, type Outcome, type Sweep } from './deliver.ts';

/** Keeps one call well inside its 2 s of CPU. */
const DELIVERIES_PER_CALL = 25;

// The rest is read by `deliver`, so that a malformed submission fails alone.
const claimSchema = z.looseObject({ id: z.string() }).nullable();

/**
 * Delivers the submissions that are due. The schedule calls it, and so does a device that has just
 * sent a form. It takes no input and answers only with counts, so any active user may call it.
 */
export const deliverSubmissions = defineHandler(async (context) => {
  const { database } = context;
  const counts = { delivered: 0, failed: 0, awaiting_files: 0, pending: 0 };
  const connection = await readConnection(database);
  if (!connection?.isConfirmed) return counts;

  const sweep: Sweep = { ...context, ...connection, charactersSent: 0 };
  for (let turn = 0; turn < DELIVERIES_PER_CALL && canGoOn(sweep); turn++) {
    const claim = await database.read('quickbase_claim_delivery', {}, claimSchema);
    if (claim === null) break;

    const outcome = await deliver(sweep, claim).catch(outcomeOfError);
    await database.run('quickbase_settle_delivery', { submission_id: claim.id, ...outcome });
    counts[outcome.new_state] += 1;
    if (outcome.new_state === 'pending') break;
  }
  return counts;
});

function outcomeOfError(error: unknown): Outcome {
  if (error instanceof OutOfTime) return { new_state: 'pending' };
  const failure = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
  return { new_state: 'failed', failure };
}
