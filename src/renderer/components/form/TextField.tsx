import { Input, Textarea, type InputProps } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { useLayout } from '../layout.ts';
import { type FrameProps, FieldFrame } from './FieldFrame.tsx';

type Attributes = Pick<
  InputProps,
  | 'autoCapitalize'
  | 'autoComplete'
  | 'autoFocus'
  | 'disabled'
  | 'inputMode'
  | 'placeholder'
  | 'required'
  | 'spellCheck'
>;

export interface TextFieldProps extends FrameProps, Attributes {
  label: string;
  type?: InputProps['type'] | 'multiline';
  rows?: number;
  /** A button beside the input. */
  action?: ReactNode;
  value: string | null;
  onChange: (value: string) => void;
}

export function TextField(props: TextFieldProps): ReactElement {
  const { label, hint, name, problem, type, rows, action, value, onChange, ...attributes } = props;
  const layout = useLayout();
  const shared = {
    ...attributes,
    name,
    value: value ?? '',
    onChange: (_event: unknown, data: { value: string }) => onChange(data.value),
  };
  const control =
    type === 'multiline' ? (
      <Textarea {...shared} rows={rows} resize="vertical" />
    ) : (
      <Input {...shared} type={type} />
    );
  return (
    <FieldFrame {...{ label, hint, name, problem }}>
      {action ? (
        <div className={layout.inputRow}>
          {control}
          {action}
        </div>
      ) : (
        control
      )}
    </FieldFrame>
  );
}
