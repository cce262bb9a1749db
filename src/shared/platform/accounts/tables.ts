import { z } from 'zod';
import { requiredText, text } from '../schema/fields.ts';
import { defineTable } from '../schema/table.ts';
import { id, instant } from '../values.ts';

export const roleSchema = z.enum(['admin', 'dispatch', 'payroll', 'field_worker']);

// An inactive user still gets their own profile, so that the app can tell them that they are inactive.
export const profilesTable = defineTable('profiles', {
  audience: { of: 'owner', column: 'id', evenIfInactive: true },
  desks: ['dispatch', 'payroll'],
  knownBy: 'full_name',
  fields: {
    full_name: requiredText('Full Name', 200, { whenBlank: 'Enter your full name.' }),
    phone: text('A phone number', 50),
    quickbase_employee_id: text('An employee ID', 100),
  },
  columns: {
    email: z.string(),
    is_active: z.boolean(),
    /** Null while active, and for someone who never was. */
    deactivated_at: instant.nullable(),
  },
});

export const rolesTable = defineTable('user_roles', {
  audience: { of: 'owner', column: 'user_id', evenIfInactive: true },
  desks: ['dispatch', 'payroll'],
  columns: { user_id: id, role: roleSchema.catch('field_worker') },
});

export const employeesTable = defineTable('employees', {
  audience: { of: 'office' },
  columns: {
    employee_id: z.string(),
    full_name: z.string(),
    email: z.string().nullable(),
    is_active: z.boolean(),
    deleted_at: instant.nullable(),
  },
});
