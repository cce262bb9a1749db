import { z } from 'zod';
import { defineTable } from '../declare/table.ts';
import { instant } from '../values.ts';

export const syncLogsTable = defineTable('sync_logs', {
  audience: { of: 'office' },
  columns: {
    status: z.enum(['running', 'completed', 'failed']).catch('failed'),
    sync_type: z.string(),
    records_synced: z.number(),
    errors_count: z.number(),
    started_at: instant,
    completed_at: instant.nullable(),
    error_message: z.string().nullable(),
  },
});

/** A row has the id of the ticket or job that was refused. */
export const refusalsTable = defineTable('quickbase_refusals', {
  audience: { of: 'office' },
  columns: { table_name: z.string(), cause: z.string() },
});
