import type { z } from 'zod';
import { jobsTable } from './tables.ts';

export const jobSchema = jobsTable.row.omit({ quickbase_record_id: true, deleted_at: true });
export type Job = z.infer<typeof jobSchema>;

export const jobNameSchema = jobSchema.pick({
  id: true,
  job_number: true,
  job_name: true,
  customer_name: true,
});
export type JobName = z.infer<typeof jobNameSchema>;

export function jobLabel(job: Pick<Job, 'job_number' | 'job_name'>): string {
  return `${job.job_number} - ${job.job_name}`;
}
