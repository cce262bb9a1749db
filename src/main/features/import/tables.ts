import { z } from 'zod';
import type { Pulled } from '../../db/pulled.ts';
import { syncedColumns } from '../../sync/rules.ts';

export const importBatchesTable = {
  name: 'import_batches',
  columns: syncedColumns.extend({ file_name: z.string() }),
};

export const importTables = [importBatchesTable];

export interface ImportTables {
  import_batches: Pulled<typeof importBatchesTable>;
}
