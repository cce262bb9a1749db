import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { newId } from '#shared/platform/values.ts';
import { siteLabel } from '#shared/register/customers/tables.ts';
import type { JobMatch } from '#shared/work/jobs/calls.ts';
import { jobLabel } from '#shared/work/jobs/job.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { layout } from '#renderer/components/layout.ts';
import { Actions } from '#renderer/components/table/Actions.tsx';
import { PagedTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { usePagedList } from '#renderer/components/table/use-paged-list.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';

const COLUMNS: Column<JobMatch>[] = [
  { title: 'Job', value: jobLabel },
  { title: 'Customer', value: 'customer_name' },
  { title: 'Location', value: 'site_location' },
  { title: 'Actions', cell: (job) => <LinkButtons job={job} /> },
];

/** Jobs that are not linked to a site yet, each with the sites that it probably means. */
export function JobMatches(): ReactNode {
  const matches = usePagedList('jobs.siteMatches', {}, COLUMNS, { name: 'jobs' });
  if (!useFailureToast(matches.query)?.items.length) return null;
  return (
    <>
      <div className={layout.tightStack}>
        <h2 className={layout.heading}>Jobs With No Site</h2>
        <p className={layout.muted}>Link a job, and its technicians get that site's cranes.</p>
      </div>
      <PagedTable label="Unlinked jobs" list={matches} />
    </>
  );
}

function LinkButtons({ job }: { job: JobMatch }): ReactElement {
  const outcomes = { success: 'Job linked', failure: 'Failed to link the job' };
  const link = useAction('jobs.update', outcomes);
  const makeSite = useAction('jobs.makeSite', outcomes);
  const { id, version } = job;
  return (
    <Actions>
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
    </Actions>
  );
}
