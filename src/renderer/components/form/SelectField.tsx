import { Select, type SelectProps } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { type FrameProps, FieldFrame } from './FieldFrame.tsx';
import type { Binding } from './use-form.ts';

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

export function SelectField<Value extends string>(props: Props<Value> & FrameProps): ReactElement {
  return (
    <FieldFrame {...props}>
      <Select {...toSelectProps(props)} />
    </FieldFrame>
  );
}

/** The props that let a `SelectField` choose a number. */
export function asNumber({ value, onChange, ...rest }: Binding<number>): Binding<string> {
  return { ...rest, value: String(value), onChange: (chosen) => onChange(Number(chosen)) };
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
