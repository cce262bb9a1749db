import { Field, Input, Label, makeStyles } from '@fluentui/react-components';
import { useId, type ReactElement } from 'react';
import { BREAK_PRESETS } from '#shared/pay/time-cards/card-rules.ts';
import { describeBreaks, ruleOn } from '#shared/platform/settings/pay-rule.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { ChoiceButtons } from '#renderer/components/ChoiceButtons.tsx';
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

interface Props {
  /** The card's work date, which decides the rule. */
  date: string;
  value: string;
  error: string | undefined;
  onChange: (value: string) => void;
}

export function BreakField({ date, value, error, onChange }: Props): ReactElement {
  const styles = useStyles();
  const layout = useLayout();
  const labelId = useId();
  const company = useCall('company.get', null).data;
  const meaning = company === undefined ? undefined : describeBreaks(ruleOn(company, date));

  return (
    <div className={layout.tightStack}>
      <Label id={labelId}>Break Time</Label>
      <Field hint={meaning} validationMessage={error}>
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
      </Field>
    </div>
  );
}
