import { BUILT_IN_FIELDS } from '../../../src/shared/office/quickbase/app-tables.ts';
import { QuickBaseError } from '../_shared/quickbase-client.ts';
import type { Run } from './run.ts';

const NO_SUCH_TABLE = 'QuickBase has no such table, or the token is not assigned to its app.';

/** QuickBase's reason, if it refuses this work on one table. A bad token or an outage throws. */
export async function refusalOf(run: Run, work: Promise<void>): Promise<string | null> {
  try {
    await work;
    return null;
  } catch (error) {
    if (!(error instanceof QuickBaseError)) throw error;
    if ([400, 403, 404].includes(error.status ?? 0)) return error.message;
    if (error.status === 401 && (await isTokenAccepted(run))) return NO_SUCH_TABLE;
    throw error;
  }
}

/** QuickBase calls the token invalid for a table that does not exist. Only another table tells which it is. */
async function isTokenAccepted({ quickbase, mapping }: Run): Promise<boolean> {
  for (const { id } of [mapping.tables.assignments, mapping.tables.jobs]) {
    try {
      await quickbase.query({ from: id, select: [BUILT_IN_FIELDS.recordId], options: { top: 1 } });
      return true;
    } catch (error) {
      if (!(error instanceof QuickBaseError && [401, 403].includes(error.status ?? 0))) throw error;
    }
  }
  return false;
}
