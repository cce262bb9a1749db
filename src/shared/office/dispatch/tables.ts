import { z } from 'zod';
import { defineTable } from '../../platform/schema/table.ts';
import { id, instant } from '../../platform/values.ts';

/** A value that was overwritten by another desk's edit, or a number that two records share. */
export const clashesTable = defineTable('clashes', {
  audience: { of: 'office' },
  desks: ['dispatch'],
  pendingDeletion: 'is_dismissed',
  columns: {
    table_name: z.string(),
    row_id: id,
    /** The other record with that number. */
    twin_id: id.nullable(),
    field: z.string(),
    kept_label: z.string().nullable(),
    kept_by: z.string(),
    lost_value: z.string().nullable(),
    lost_label: z.string().nullable(),
    lost_by: z.string(),
    created_at: instant,
  },
});
