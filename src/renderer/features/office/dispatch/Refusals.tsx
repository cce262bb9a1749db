import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { countOf } from '#shared/platform/count-of.ts';
import type { Job } from '#shared/work/jobs/job.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';

const JOBS_SHOWN = 5;

/** Counts refused tickets above the board, since they may be in another week. */
export function RefusedTickets({ onShow }: { onShow: () => void }): ReactNode {
  const count = useCallData('dispatch.refusals', null)?.tickets ?? 0;
  return (
    count > 0 && (
      <Notice tone="error" action={<Button onClick={onShow}>Show</Button>}>
        QuickBase refused {countOf(count, 'ticket')}.
      </Notice>
    )
  );
}

export function RefusedJobs({ onOpen }: { onOpen: (job: Job) => void }): ReactNode {
  const jobs = useCallData('dispatch.refusals', null)?.jobs ?? [];
  return (
    <>
      {jobs.slice(0, JOBS_SHOWN).map((job) => (
        <Notice
          key={job.id}
          tone="error"
          action={<Button onClick={() => onOpen(job)}>Edit {job.job_number}</Button>}
        >
          QuickBase refused job {job.job_number}: {job.cause}
        </Notice>
      ))}
      {jobs.length > JOBS_SHOWN && <p>It refused {countOf(jobs.length, 'job')} in all.</p>}
    </>
  );
}
