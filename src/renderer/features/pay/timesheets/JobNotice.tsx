import type { ReactElement } from 'react';
import { jobLabel } from '#shared/work/jobs/job.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { sheetAddress } from './sheet-address.ts';

export interface JobChoice {
  job_id: string | null;
  except_jobs: string[] | null;
}

interface Props {
  jobs: JobChoice;
  date: string;
}

/** Says that the grid has only a part of each timesheet. */
export function JobNotice({ jobs: { job_id }, date }: Props): ReactElement {
  const job = useFailureToast(
    useCall('jobs.get', { id: job_id ?? '' }, { enabled: job_id !== null }),
  );
  const onOne = job ? jobLabel(job) : 'one job';
  return (
    <Notice tone="info" action={<LinkButton to={sheetAddress(date)}>Show All Hours</LinkButton>}>
      Only the hours on{' '}
      {job_id === null ? 'jobs that the overview does not name, or on none' : onOne}.
    </Notice>
  );
}
