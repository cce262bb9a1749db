import type { Connection } from '@supabase/lite';
import { CompiledQuery } from 'kysely';

/** A hosted project cancels any statement of an API call after this long, for the secret key too. */
export const STATEMENT_LIMIT_MS = 8000;

const CANCEL = `do $$ begin
  raise query_canceled using message = 'canceling statement due to statement timeout';
end $$`;

/**
 * Puts every Data and Storage API call under the limit. Migrations and the owner's own queries have
 * none. PGlite cannot interrupt a statement, so there a call that took too long is rolled back afterward.
 */
export function limitStatements(
  connection: Connection,
  { limitMs, canInterrupt }: { limitMs: number; canInterrupt: boolean },
): void {
  const withContext = connection.withContext.bind(connection);
  connection.withContext = (caller, work, options) =>
    withContext(
      caller,
      async (transaction) => {
        // Lite has its own version of Kysely, whose types differ from ours.
        const run = (text: string): Promise<unknown> =>
          transaction.executeQuery(
            CompiledQuery.raw(text) as Parameters<typeof transaction.executeQuery>[0],
          );
        if (canInterrupt) {
          await run(`set local statement_timeout = ${limitMs}`);
          return work(transaction);
        }
        const startedAt = performance.now();
        const result = await work(transaction);
        if (performance.now() - startedAt > limitMs) await run(CANCEL);
        return result;
      },
      options,
    );
}
