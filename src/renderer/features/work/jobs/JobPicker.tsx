import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { PICKER_SIZE } from '#shared/platform/paging.ts';
import { jobLabel } from '#shared/work/jobs/job.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { SearchPicker } from '#renderer/components/SearchPicker.tsx';
import type { FrameProps } from '#renderer/components/form/FieldFrame.tsx';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';

interface Props extends FrameProps {
  value: string | null;
  placeholder: string;
  /** Offers a way to take the choice back. */
  isOptional?: boolean;
  /** What that way is called. */
  noJob?: string;
  onChange: (jobId: string | null) => void;
}

export function JobPicker({
  value,
  placeholder,
  isOptional,
  noJob = 'No job',
  onChange,
  ...frame
}: Props): ReactElement {
  const [search, setSearch] = useState('');
  const found = useFailureToast(
    useCall('jobs.list', { search, limit: PICKER_SIZE }, { placeholderData: keepPreviousData }),
  );
  const chosen = useFailureToast(useCall('jobs.get', { id: value ?? '' }));

  const items = (found?.items ?? []).map((job) => ({ value: job.id, label: jobLabel(job) }));
  if (isOptional && value !== null && search === '') items.unshift({ value: '', label: noJob });
  return (
    <SearchPicker
      {...frame}
      placeholder={placeholder}
      noMatch="No job found."
      matches={{ items, hasMore: found?.hasMore ?? false }}
      chosen={chosen ? { value: chosen.id, label: jobLabel(chosen) } : undefined}
      onSearch={setSearch}
      onChange={(jobId) => onChange(jobId || null)}
    />
  );
}
