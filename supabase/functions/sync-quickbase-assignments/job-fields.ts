import type { NamedValues } from '../../../src/shared/office/quickbase/records.ts';
import { required, text, textIfMapped } from '../../../src/shared/office/quickbase/typed-values.ts';
import { jobSchema } from '../../../src/shared/work/jobs/job.ts';
import type { JobEntry } from '../../../src/shared/work/jobs/tables.ts';

// The fields that a job has here and in QuickBase, in both directions.

export function readJob(values: NamedValues<'jobs'>): Partial<JobEntry> {
  return {
    job_number: required(text(values.number), 'Job Number'),
    job_name: values.name === undefined ? undefined : (text(values.name) ?? ''),
    customer_name: textIfMapped(values.customer),
    site_location: textIfMapped(values.siteLocation),
    job_status: textIfMapped(values.status),
    job_type: textIfMapped(values.type),
    units_assigned: textIfMapped(values.unitsAssigned),
  };
}

const changesSchema = jobSchema.partial();

export function writeJob(changes: unknown): NamedValues<'jobs'> {
  const fields = changesSchema.parse(changes);
  return {
    number: fields.job_number,
    name: fields.job_name,
    customer: fields.customer_name,
    siteLocation: fields.site_location,
    status: fields.job_status,
    type: fields.job_type,
    unitsAssigned: fields.units_assigned,
  };
}
