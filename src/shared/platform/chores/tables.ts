import { z } from 'zod';
import { defineTable } from '../schema/table.ts';
import { instant } from '../values.ts';

/** The server's upkeep, such as making contract tickets. */
export const choresTable = defineTable('chores', {
  audience: { of: 'office' },
  desks: ['dispatch'],
  columns: {
    title: z.string(),
    /** An hour after it last had nothing left to do. */
    due_at: instant,
    /** Why its latest step failed. */
    failure: z.string().nullable(),
  },
});
export type Chore = z.infer<typeof choresTable.row>;
