import { type ReactElement } from 'react';
import { PICKER_SIZE } from '#shared/platform/paging.ts';
import { jobLabel } from '#shared/work/jobs/job.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import {
  type PickerProps,
  useRecordSearch,
  RecordPicker,
} from '#renderer/components/form/RecordPicker.tsx';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';

export function JobPicker(props: PickerProps): ReactElement {
  const jobs = useRecordSearch('jobs.list', (search) => ({ search, limit: PICKER_SIZE }));
  const job = useFailureToast(useCall('jobs.get', { id: props.value ?? '' }));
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
