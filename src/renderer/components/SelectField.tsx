import { Field, Select, type SelectProps } from '@fluentui/react-components';
import type { ReactElement } from 'react';

interface Props<Value extends string> {
  label: string;
  /** By value, what each option says. */
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

/** For a toolbar, where the chosen option says enough and the label is for screen readers. */
export function OptionSelect<Value extends string>({
  label,
  ...props
}: Props<Value>): ReactElement {
  return <Select aria-label={label} {...toSelectProps(props)} />;
}

export function SelectField<Value extends string>({
  label,
  hint,
  ...props
}: Props<Value> & { hint?: string }): ReactElement {
  return (
    <Field label={label} hint={hint}>
      <Select {...toSelectProps(props)} />
    </Field>
  );
}

function toSelectProps<Value extends string>({
  options,
  value,
  onChange,
}: Omit<Props<Value>, 'label'>): SelectProps {
  return {
    value,
    onChange: (_event, data) => onChange(data.value as Value),
    children: Object.entries<string>(options).map(([key, text]) => (
      <option key={key} value={key}>
        {text}
      </option>
    )),
  };
}
