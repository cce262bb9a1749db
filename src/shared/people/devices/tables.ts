import { z } from 'zod';
import { text } from '../../platform/schema/fields.ts';
import { defineTable } from '../../platform/schema/table.ts';
import { id, instant } from '../../platform/values.ts';

export const devicesTable = defineTable('devices', {
  audience: { of: 'office' },
  desks: ['dispatch', 'payroll'],
  fields: { label: text('Name', 60) },
  columns: {
    user_id: id,
    device_id: id,
    app_version: z.string(),
    last_contact_at: instant,
    unsent: z.number(),
    parked: z.number(),
    clock_error_ms: z.number(),
    computer_name: z.string().nullable(),
    is_retired: z.boolean(),
    /** The time of the latest ticket change that the device has received. */
    received_through: instant.nullable(),
  },
});
