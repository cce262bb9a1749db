import { ToggleButton } from '@fluentui/react-components';
import { CheckmarkFilled } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { layout } from '#renderer/components/layout.ts';

interface Props {
  label: string;
  options: Record<string, string>;
  value: string[];
  onChange: (value: string[]) => void;
}

/** A few buttons, any number of which can be on. */
export function Toggles({ label, options, value, onChange }: Props): ReactElement {
  return (
    <div role="group" aria-label={label} className={layout.row}>
      <span className={layout.muted}>{label}</span>
      {Object.entries(options).map(([option, words]) => {
        const isOn = value.includes(option);
        return (
          <ToggleButton
            key={option}
            checked={isOn}
            icon={isOn ? <CheckmarkFilled /> : undefined}
            onClick={() =>
              onChange(isOn ? value.filter((one) => one !== option) : [...value, option])
            }
          >
            {words}
          </ToggleButton>
        );
      })}
    </div>
  );
}
