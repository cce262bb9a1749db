import { z } from 'zod';
import { defineTable } from '../../platform/schema/table.ts';
import { instant } from '../../platform/values.ts';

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
  desks: ['dispatch'],
  columns: { table_name: z.string(), cause: z.string() },
});

/** Questions for an admin that the sync cannot decide by itself. */
export const questionsTable = defineTable('quickbase_questions', {
  audience: { of: 'office' },
  columns: {
    /** "missing": were these records deleted? "relink": is this new assignment that old ticket? */
    kind: z.string(),
    /** The mapping's name for the table, or the ticket's number. */
    subject: z.string(),
    /** How many records are missing, or how many cards and forms the old ticket has. */
    amount: z.number(),
    detail: z.string(),
    is_answered: z.boolean(),
  },
});
