// Each holds a list of options, so none is drawn again when another changes.
import { Field } from '@fluentui/react-components';
import { memo, type ReactElement } from 'react';
import type { CallOutput } from '../../../shared/contract.ts';
import type { RecordFilter } from '../../../shared/records/calls.ts';
import { useCall } from '../../bridge/use-call.ts';
import { ListPicker } from '../../components/SearchPicker.tsx';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { JobPicker } from '../tickets/JobPicker.tsx';

interface Props {
  value: string | undefined;
  onChange: (part: Partial<RecordFilter>) => void;
}

interface ListProps extends Props {
  label: string;
  field: 'user_id' | 'equipment_id' | 'template_id';
  list: keyof CallOutput<'records.choices'>;
}

export const ListFilter = memo(function ListFilter({
  label,
  field,
  list,
  value,
  onChange,
}: ListProps): ReactElement {
  const choices = useFailureToast(useCall('records.choices', null));
  return (
    <Field label={label}>
      <ListPicker
        placeholder="Any"
        noMatch="Nothing matches."
        choices={[{ value: '', label: 'Any' }, ...(choices?.[list] ?? [])]}
        value={value}
        onChange={(chosen) => onChange({ [field]: chosen || undefined })}
      />
    </Field>
  );
});

export const JobFilter = memo(function JobFilter({ value, onChange }: Props): ReactElement {
  return (
    <Field label="Job">
      <JobPicker
        placeholder="Any"
        isOptional
        noJob="Any"
        value={value ?? null}
        onChange={(id) => onChange({ job_id: id ?? undefined })}
      />
    </Field>
  );
});
