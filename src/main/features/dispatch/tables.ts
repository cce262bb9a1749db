import { z } from 'zod';
import { clashRowSchema } from '../../../shared/dispatch/clashes.ts';
import type { Pulled } from '../../db/pulled.ts';
import { syncedColumns } from '../../sync/rules.ts';

export const clashesTable = {
  name: 'clashes',
  // The server deletes outright. The mark stands for that until the dismissal has been sent.
  columns: syncedColumns.extend({
    ...clashRowSchema.shape,
    is_dismissed: z.boolean().default(false),
  }),
};

/** A row has the id of the ticket or job that was refused. */
const refusalsTable = {
  name: 'quickbase_refusals',
  columns: syncedColumns.extend({ table_name: z.string(), cause: z.string() }),
};

export const dispatchTables = [clashesTable, refusalsTable];

export interface DispatchTables {
  clashes: Pulled<typeof clashesTable>;
  quickbase_refusals: Pulled<typeof refusalsTable>;
}
