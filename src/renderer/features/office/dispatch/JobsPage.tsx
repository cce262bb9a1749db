import { Button } from '@fluentui/react-components';
import { AddRegular, SearchRegular } from '@fluentui/react-icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import type { Job } from '#shared/work/jobs/job.ts';
import { jobsTable } from '#shared/work/jobs/tables.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { DataTable, type Column } from '#renderer/components/DataTable.tsx';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { SearchField } from '#renderer/components/SearchField.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { SEARCH_FILTER, usePageFilters } from '#renderer/components/use-page-filters.ts';
import { usePaging } from '#renderer/components/use-paging.tsx';
import { useHasQuickBase } from '#renderer/features/platform/settings/use-has-quickbase.ts';
import { JobDialog } from '#renderer/features/work/jobs/JobDialog.tsx';
import { Clashes } from './Clashes.tsx';
import { RefusedJobs } from './Refusals.tsx';

const LISTED = ['job_name', 'customer_name', 'site_location', 'job_type', 'job_status'] as const;

export function JobsPage(): ReactElement {
  const [{ search }, filter] = usePageFilters(SEARCH_FILTER);
  const [open, setOpen] = useState<Job | 'new' | null>(null);
  const { limit, showMore } = usePaging();
  const jobs = useCall('jobs.list', { search, limit }, { placeholderData: keepPreviousData });

  const columns: Column<Job>[] = [
    {
      title: jobsTable.labels.job_number,
      cell: (job) => <TextLink onClick={() => setOpen(job)}>{job.job_number}</TextLink>,
    },
    ...LISTED.map((field) => ({
      title: jobsTable.labels[field],
      cell: (job: Job) => job[field],
    })),
  ];

  return (
    <Page
      title="Jobs"
      subtitle={
        useHasQuickBase()
          ? 'What you change here goes to QuickBase'
          : 'Hours and tickets can each name a job'
      }
      width="wide"
      backTo="/admin/dispatch"
      action={
        <Button appearance="primary" icon={<AddRegular />} onClick={() => setOpen('new')}>
          New Job
        </Button>
      }
    >
      <Clashes />
      <RefusedJobs onOpen={setOpen} />
      <SearchField
        label="Search jobs"
        value={search}
        onChange={(typed) => filter({ search: typed })}
      />
      <Loaded query={jobs} failure="Failed to load data">
        {({ items, hasMore }) => (
          <>
            {items.length === 0 ? (
              <EmptyState icon={SearchRegular} title="No job found." />
            ) : (
              <DataTable label="Jobs" columns={columns} rows={items} isDense />
            )}
            {hasMore && showMore}
          </>
        )}
      </Loaded>
      {open !== null && (
        <JobDialog job={open === 'new' ? null : open} onClose={() => setOpen(null)} />
      )}
    </Page>
  );
}
