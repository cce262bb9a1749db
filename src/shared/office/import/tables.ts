import { z } from 'zod';
import { defineTable } from '../../platform/schema/table.ts';
import { takenNumberSchema } from './calls.ts';

export const batchesTable = defineTable('import_batches', {
  audience: { of: 'office' },
  desks: ['dispatch'],
  columns: { file_name: z.string(), taken_numbers: z.array(takenNumberSchema).catch([]) },
});
