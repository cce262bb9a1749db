import { useState, type ReactElement } from 'react';
import { changedParts } from '../../../shared/changed-parts.ts';
import type { Job } from '../../../shared/jobs/job.ts';
import { jobsTable, type JobEntry } from '../../../shared/jobs/tables.ts';
import { newId } from '../../../shared/values.ts';
import { useAction } from '../../bridge/use-action.ts';
import { useLayout } from '../../components/layout.ts';
import { Modal } from '../../components/Modal.tsx';
import { TextField } from '../../components/TextField.tsx';

const FIELDS = Object.keys(jobsTable.fields) as (keyof JobEntry)[];

interface Props {
  /** Null for a new one. */
  job: Job | null;
  onClose: () => void;
}

export function JobDialog({ job, onClose }: Props): ReactElement {
  const layout = useLayout();
  const [id] = useState(job?.id ?? newId);
  const [entry, setEntry] = useState<JobEntry>(job ?? jobsTable.blank);
  const outcomes = { success: 'Job saved', failure: 'Failed to save the job', onDone: onClose };
  const create = useAction('jobs.create', outcomes);
  const update = useAction('jobs.update', outcomes);

  function save(): void {
    if (job === null) create.run({ id, entry });
    else update.run({ id, version: job.version, changes: changedParts<JobEntry>(job, entry) });
  }

  return (
    <Modal
      title={job ? `Job ${job.job_number}` : 'New Job'}
      isWide
      submit={{ label: 'Save Job', onSubmit: save }}
      onClose={onClose}
    >
      <div className={layout.columns}>
        {FIELDS.map((field) => (
          <TextField
            key={field}
            label={jobsTable.labels[field]}
            value={entry[field]}
            onChange={(value) => setEntry({ ...entry, [field]: value })}
          />
        ))}
      </div>
    </Modal>
  );
}
