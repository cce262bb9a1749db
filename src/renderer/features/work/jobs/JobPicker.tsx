import { type ReactElement } from 'react';
import { PICKER_SIZE } from '#shared/platform/paging.ts';
import { jobLabel } from '#shared/work/jobs/job.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import {
  type PickerProps,
  useRecordSearch,
  RecordPicker,
} from '#renderer/components/form/RecordPicker.tsx';

export function JobPicker(props: PickerProps): ReactElement {
  const jobs = useRecordSearch('jobs.list', (search) => ({ search, limit: PICKER_SIZE }));
  const job = useCallData('jobs.get', { id: props.value ?? '' });
  return (
    <RecordPicker
      {...props}
      {...jobs}
      noun="job"
      labelOf={jobLabel}
      chosen={job && jobLabel(job)}
    />
  );
}
