import { Switch } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { type FrameProps, FieldFrame } from './FieldFrame.tsx';

interface Props extends FrameProps {
  label: string;
  value: boolean;
  onChange: (isOn: boolean) => void;
}

export function SwitchField({ label, value, onChange, ...frame }: Props): ReactElement {
  return (
    <FieldFrame {...frame}>
      <Switch label={label} checked={value} onChange={(_event, data) => onChange(data.checked)} />
    </FieldFrame>
  );
}

/** The props of a switch that puts `item` on a list, or takes it off. */
export function switchFor(
  item: string,
  list: string[],
  onChange: (list: string[]) => void,
): Pick<Props, 'value' | 'onChange'> {
  return {
    value: list.includes(item),
    onChange: (isOn) => onChange(isOn ? [...list, item] : list.filter((other) => other !== item)),
  };
}
