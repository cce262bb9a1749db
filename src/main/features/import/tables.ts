import { z } from 'zod';
import { syncedColumns } from '../../sync/rules.ts';

export const importBatchesTable = {
  name: 'import_batches',
  columns: syncedColumns.extend({ file_name: z.string() }),
};
