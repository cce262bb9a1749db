import { Field } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { RecordFilter } from '#shared/inspection/form-archive/calls.ts';
import type { Choice } from '#renderer/components/ChoiceButtons.tsx';
import { ListPicker } from '#renderer/components/SearchPicker.tsx';
import { JobPicker } from '#renderer/features/work/jobs/JobPicker.tsx';

interface Props {
  value: string | undefined;
  onChange: (part: Partial<RecordFilter>) => void;
}

interface ListProps extends Props {
  label: string;
  /** The text shown when the filter is not set. */
  whenUnset?: string;
  field: 'user_id' | 'equipment_id' | 'template_id' | 'flag';
  choices: Choice<string>[] | undefined;
}

export function ListFilter({
  label,
  whenUnset = 'Any',
  field,
  choices = [],
  value,
  onChange,
}: ListProps): ReactElement {
  return (
    <Field label={label}>
      <ListPicker
        placeholder={whenUnset}
        noMatch="Nothing matches."
        choices={[{ value: '', label: whenUnset }, ...choices]}
        value={value}
        onChange={(chosen) => onChange({ [field]: chosen || undefined })}
      />
    </Field>
  );
}

export function JobFilter({ value, onChange }: Props): ReactElement {
  return (
    <Field label="Job">
      <JobPicker
        placeholder="Any"
        none="Any"
        value={value ?? null}
        onChange={(id) => onChange({ job_id: id ?? undefined })}
      />
    </Field>
  );
}
