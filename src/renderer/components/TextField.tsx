import { Field, Input, Textarea } from '@fluentui/react-components';
import type { ReactElement } from 'react';

interface Props {
  label: string;
  type?: 'text' | 'date' | 'multiline';
  hint?: string;
  value: string | null;
  onChange: (value: string) => void;
}

export function TextField({ label, type = 'text', hint, value, onChange }: Props): ReactElement {
  const control = {
    value: value ?? '',
    onChange: (_event: unknown, data: { value: string }) => onChange(data.value),
  };
  return (
    <Field label={label} hint={hint}>
      {type === 'multiline' ? (
        <Textarea {...control} resize="vertical" />
      ) : (
        <Input {...control} type={type} />
      )}
    </Field>
  );
}
