import { z } from 'zod';
import { defineTable } from '../schema/table.ts';
import { companySettingsSchema } from './company.ts';

export const settingsTable = defineTable('company_settings', {
  audience: { of: 'everyone' },
  columns: {
    ...companySettingsSchema.shape,
    quickbase_mapping: z.looseObject({}).nullable(),
  },
});
