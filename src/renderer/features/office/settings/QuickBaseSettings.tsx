import type { ReactElement } from 'react';
import { countOf } from '#shared/platform/count-of.ts';
import { formatCount } from '#shared/platform/values.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { SelectField } from '#renderer/components/SelectField.tsx';
import { useLayout } from '#renderer/components/layout.ts';

const USUAL_MINUTES = [1, 2, 5, 15, 60];

interface Props {
  minutes: number;
  onChange: (minutes: number) => void;
}

export function QuickBaseSettings({ minutes, onChange }: Props): ReactElement {
  const options = [...USUAL_MINUTES, minutes].map(
    (each) =>
      [
        each,
        `${countOf(each, 'minute')}: ${formatCount(Math.round(1440 / each))} reads a day`,
      ] as const,
  );
  return (
    <Panel heading="QuickBase">
      <SelectField
        label="Look for new assignments every"
        options={Object.fromEntries(options)}
        value={String(minutes)}
        onChange={(chosen) => onChange(Number(chosen))}
      />
      <p className={useLayout().muted}>
        Each read counts against your QuickBase allowance. The other tables take about 140 more a
        day.
      </p>
    </Panel>
  );
}
