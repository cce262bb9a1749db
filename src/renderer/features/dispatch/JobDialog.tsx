import { useState, type ReactElement } from 'react';
import { changedParts } from '../../../shared/changed-parts.ts';
import type { EditedJob } from '../../../shared/dispatch/calls.ts';
import { FIELD_LABELS, jobEntrySchema, type JobEntry } from '../../../shared/dispatch/entries.ts';
import { newId } from '../../../shared/values.ts';
import { useAction } from '../../bridge/use-action.ts';
import { useLayout } from '../../components/layout.ts';
import { Modal } from '../../components/Modal.tsx';
import { TextField } from '../../components/TextField.tsx';

const FIELDS = jobEntrySchema.keyof().options;
const BLANK = Object.fromEntries(FIELDS.map((field) => [field, ''])) as JobEntry;

interface Props {
  /** Null for a new one. */
  job: EditedJob | null;
  onClose: () => void;
}

export function JobDialog({ job, onClose }: Props): ReactElement {
  const layout = useLayout();
  const [id] = useState(job?.id ?? newId);
  const [entry, setEntry] = useState<JobEntry>(job ?? BLANK);
  const outcomes = { success: 'Job saved', failure: 'Failed to save the job', onDone: onClose };
  const create = useAction('dispatch.createJob', outcomes);
  const update = useAction('dispatch.updateJob', outcomes);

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
            label={FIELD_LABELS[field]}
            value={entry[field]}
            onChange={(value) => setEntry({ ...entry, [field]: value })}
          />
        ))}
      </div>
    </Modal>
  );
}
