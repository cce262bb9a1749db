import { Input, Label, makeStyles } from '@fluentui/react-components';
import { useId, type ReactElement } from 'react';
import { BREAK_PRESETS } from '#shared/pay/time-cards/card-rules.ts';
import { describeBreaks, ruleOn } from '#shared/platform/settings/pay-rule.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { ChoiceButtons } from '#renderer/components/ChoiceButtons.tsx';
import { FieldFrame } from '#renderer/components/form/FieldFrame.tsx';
import type { Binding } from '#renderer/components/form/use-form.ts';
import { useLayout } from '#renderer/components/layout.ts';

const PRESETS = BREAK_PRESETS.map((minutes) => ({
  value: String(minutes),
  label: minutes === 0 ? 'None' : `${minutes}m`,
}));

const useStyles = makeStyles({
  row: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) 130px',
    gap: '8px',
    '@media (max-width: 720px)': { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
});

interface Props extends Binding<string> {
  /** The card's work date, which decides the rule. */
  date: string;
}

export function BreakField({ date, value, onChange, ...frame }: Props): ReactElement {
  const styles = useStyles();
  const layout = useLayout();
  const labelId = useId();
  const company = useCall('company.get', null).data;
  const meaning = company === undefined ? undefined : describeBreaks(ruleOn(company, date));

  return (
    <div className={layout.tightStack}>
      <Label id={labelId}>Break Time</Label>
      <FieldFrame hint={meaning} {...frame}>
        <div className={styles.row}>
          <ChoiceButtons
            aria-labelledby={labelId}
            choices={PRESETS}
            value={value}
            onChange={onChange}
          />
          <Input
            // Text, because a number box drops what it cannot read: 1:00 would become 100.
            inputMode="numeric"
            aria-label="Custom minutes"
            contentAfter="min"
            value={value}
            onChange={(_event, data) => onChange(data.value)}
          />
        </div>
      </FieldFrame>
    </div>
  );
}
