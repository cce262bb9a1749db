import type { ReactNode } from 'react';
import { countOf } from '#shared/platform/count-of.ts';
import { formatCount } from '#shared/platform/values.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { asNumber, SelectField } from '#renderer/components/form/SelectField.tsx';
import { layout } from '#renderer/components/layout.ts';
import type { PanelProps } from './settings-form.ts';

const USUAL_MINUTES = [1, 2, 5, 15, 60];

export function QuickBaseSettings({ form }: PanelProps): ReactNode {
  const { value: minutes, ...field } = form.field('quickbase_minutes');
  if (minutes === null) return null;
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
        {...asNumber({ ...field, value: minutes })}
      />
      <p className={layout.muted}>
        Each read counts against your QuickBase allowance. The other tables take about 140 more a
        day.
      </p>
    </Panel>
  );
}
