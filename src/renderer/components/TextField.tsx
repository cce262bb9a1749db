import { Field, Input, Textarea } from '@fluentui/react-components';
import type { ReactElement } from 'react';

interface Props {
  label: string;
  type?: 'text' | 'date' | 'multiline';
  hint?: string;
  /** What is wrong with the value. */
  problem?: string | null;
  value: string | null;
  onChange: (value: string) => void;
}

export function TextField({
  label,
  type = 'text',
  hint,
  problem,
  value,
  onChange,
}: Props): ReactElement {
  const control = {
    value: value ?? '',
    onChange: (_event: unknown, data: { value: string }) => onChange(data.value),
  };
  return (
    <Field label={label} hint={hint} validationMessage={problem ?? undefined}>
      {type === 'multiline' ? (
        <Textarea {...control} resize="vertical" />
      ) : (
        <Input {...control} type={type} />
      )}
    </Field>
  );
}
