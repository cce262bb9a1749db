import { z } from 'zod';
import { takenNumberSchema } from '../../../shared/import/calls.ts';
import type { Pulled } from '../../db/pulled.ts';
import { syncedColumns } from '../../sync/rules.ts';

export const importBatchesTable = {
  name: 'import_batches',
  columns: syncedColumns.extend({
    file_name: z.string(),
    taken_numbers: z.array(takenNumberSchema).default([]),
  }),
};

export const importTables = [importBatchesTable];

export interface ImportTables {
  import_batches: Pulled<typeof importBatchesTable>;
  /** The batches that were made on this device, until the user dismisses what became of them. */
  own_imports: { batch_id: string };
  /** The columns that the user has matched by hand. On this device only. */
  import_matches: { layout: string; key: string; field: string | null; matched_at: string };
}
