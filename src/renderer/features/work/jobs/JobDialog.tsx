import type { ReactElement } from 'react';
import type { Job } from '#shared/work/jobs/job.ts';
import { jobsTable } from '#shared/work/jobs/tables.ts';
import { EntryDialog } from '#renderer/features/platform/crud/EntryDialog.tsx';
import { SitePicker } from '#renderer/features/register/customers/pickers.tsx';

interface Props {
  job: Job | null;
  onClose: () => void;
}

/** Edits a job, or creates one if `job` is null. */
export function JobDialog({ job, onClose }: Props): ReactElement {
  return (
    <EntryDialog
      table={jobsTable}
      row={job}
      title={job ? `Job ${job.job_number}` : 'New Job'}
      submit="Save Job"
      onClose={onClose}
    >
      {({ field, fields }) => (
        <>
          {fields(
            'job_number',
            'job_name',
            'customer_name',
            'site_location',
            'job_status',
            'job_type',
            'units_assigned',
          )}
          <SitePicker label={jobsTable.labels.site_id} none="No site" {...field('site_id')} />
        </>
      )}
    </EntryDialog>
  );
}
