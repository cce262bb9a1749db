import { z } from 'zod';
import { reference, requiredText, text } from '../../platform/schema/fields.ts';
import { BY_DISPATCH, defineTable, type Entry } from '../../platform/schema/table.ts';
import { instant } from '../../platform/values.ts';

export const jobsTable = defineTable('jobs', {
  // Everyone gets closed jobs too, so that any ticket's job is already on the device when the ticket arrives.
  audience: { of: 'everyone' },
  editing: { ...BY_DISPATCH, noun: 'job', create: 'job.create', update: 'job.update' },
  knownBy: 'job_number',
  fields: {
    job_number: requiredText('Job Number', 100, { unique: true }),
    job_name: requiredText('Job Name', 500),
    customer_name: text('Customer', 500),
    site_location: text('Site Location', 500),
    job_status: text('Job Status', 500),
    job_type: text('Job Type', 500),
    units_assigned: text('Units Assigned', 500),
    site_id: reference('Registered Site', 'sites'),
  },
  columns: { quickbase_record_id: z.number().nullable(), deleted_at: instant.nullable() },
});
export type JobEntry = Entry<typeof jobsTable>;
