// The fields that a job has here and in QuickBase, in both directions.
import { jobSchema } from '../../../src/shared/jobs/job.ts';
import type { JobEntry } from '../../../src/shared/jobs/tables.ts';
import type { NamedValues } from '../../../src/shared/quickbase/records.ts';
import { blankAsText, required, text } from '../../../src/shared/quickbase/typed-values.ts';

export function readJob(values: NamedValues<'jobs'>): Partial<JobEntry> {
  return {
    job_number: required(text(values.number), 'Job Number'),
    job_name: text(values.name) ?? '',
    customer_name: text(values.customer),
    site_location: text(values.siteLocation),
    job_status: text(values.status),
    job_type: text(values.type),
    units_assigned: text(values.unitsAssigned),
  };
}

const changesSchema = jobSchema.partial();

export function writeJob(changes: unknown): NamedValues<'jobs'> {
  const fields = changesSchema.parse(changes);
  return {
    number: fields.job_number,
    name: fields.job_name,
    customer: blankAsText(fields.customer_name),
    siteLocation: blankAsText(fields.site_location),
    status: blankAsText(fields.job_status),
    type: blankAsText(fields.job_type),
    unitsAssigned: blankAsText(fields.units_assigned),
  };
}
