import { z } from 'zod';
import { defineTable } from '../declare/table.ts';
import { instant } from '../values.ts';

export const equipmentTable = defineTable('equipment', {
  audience: { of: 'everyone' },
  knownBy: 'name',
  columns: {
    /** Null for a unit that was made here. */
    quickbase_record_id: z.number().nullable(),
    unit_number: z.string(),
    name: z.string(),
    serial_number: z.string().nullable(),
    kind: z.string(),
    is_active: z.boolean(),
    deleted_at: instant.nullable(),
  },
});
