import { Button } from '@fluentui/react-components';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { newId } from '#shared/platform/values.ts';
import { siteLabel } from '#shared/register/customers/tables.ts';
import type { JobMatch } from '#shared/work/jobs/calls.ts';
import { jobLabel } from '#shared/work/jobs/job.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Row } from '#renderer/components/Row.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { usePaging } from '#renderer/components/use-paging.tsx';

const SHOWN_AT_ONCE = 5;

/** A job's tickets are at its site, once someone has said which that is. */
export function JobMatches(): ReactNode {
  const layout = useLayout();
  const { limit, showMore } = usePaging(SHOWN_AT_ONCE);
  const matches = useFailureToast(
    useCall('jobs.siteMatches', { limit }, { placeholderData: keepPreviousData }),
  );
  if (!matches?.items.length) return null;
  return (
    <>
      <div className={layout.tightStack}>
        <h2 className={layout.heading}>Jobs With No Site</h2>
        <p className={layout.muted}>Link a job, and its technicians get that site's cranes.</p>
      </div>
      {matches.items.map((job) => (
        <JobMatchRow key={job.id} job={job} />
      ))}
      {matches.hasMore && showMore}
    </>
  );
}

function JobMatchRow({ job }: { job: JobMatch }): ReactElement {
  const outcomes = { success: 'Job linked', failure: 'Failed to link the job' };
  const link = useAction('jobs.update', outcomes);
  const makeSite = useAction('jobs.makeSite', outcomes);
  const { id, version } = job;
  const choices = (
    <>
      {job.sites.map((site) => (
        <Button
          key={site.id}
          appearance="primary"
          onClick={() => link.run({ id, version, changes: { site_id: site.id } })}
        >
          Link to {siteLabel(site)}
        </Button>
      ))}
      <Button onClick={() => makeSite.run({ id: newId(), job_id: id })}>Make a New Site</Button>
    </>
  );
  return (
    <Row label={`Job ${job.job_number}`} end={choices}>
      <h3>{jobLabel(job)}</h3>
      <p className={useLayout().muted}>
        {[job.customer_name, job.site_location].filter(Boolean).join(' · ')}
      </p>
    </Row>
  );
}
