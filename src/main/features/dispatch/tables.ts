import { z } from 'zod';
import { clashColumnsSchema } from '../../../shared/dispatch/calls.ts';
import type { Pulled } from '../../db/pulled.ts';
import { syncedColumns } from '../../sync/rules.ts';

export const clashesTable = {
  name: 'clashes',
  // The server deletes outright. The mark stands for that until the dismissal has been sent.
  columns: syncedColumns.extend({
    ...clashColumnsSchema.shape,
    is_dismissed: z.boolean().default(false),
  }),
};

export const dispatchTables = [clashesTable];

export interface DispatchTables {
  clashes: Pulled<typeof clashesTable>;
}
