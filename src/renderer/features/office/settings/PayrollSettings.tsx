import type { ReactElement } from 'react';
import { TIME_LABELS, USUAL_PAY_CODES, type PaidKind } from '#shared/pay/time-cards/kinds.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { asNumber, SelectField } from '#renderer/components/form/SelectField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { layout } from '#renderer/components/layout.ts';
import type { PanelProps } from './settings-form.ts';

const LENGTHS = { '14': 'Every two weeks', '7': 'Weekly' };

export function PayrollSettings({ form }: PanelProps): ReactElement {
  const { period_changes, pay_codes } = form.values;
  const latest = period_changes.at(-1);
  return (
    <Panel heading="Payroll">
      <SelectField<string>
        label="Pay period"
        options={LENGTHS}
        {...asNumber(form.field('pay_period_days'))}
      />
      <p className={layout.muted}>
        A new length begins after the running period, and after any that is approved or paid.
        {latest && ` Periods have ${latest.days} days from ${formatDate(latest.starts_on)}.`}
      </p>
      <div className={layout.fields}>
        {(Object.keys(TIME_LABELS) as PaidKind[]).map((kind) => (
          <TextField
            key={kind}
            label={`Payroll code: ${TIME_LABELS[kind]}`}
            name={`pay_codes.${kind}`}
            problem={form.problemAt(`pay_codes.${kind}`)}
            value={pay_codes[kind] ?? USUAL_PAY_CODES[kind]}
            onChange={(code) => form.change({ pay_codes: { ...pay_codes, [kind]: code } })}
          />
        ))}
      </div>
    </Panel>
  );
}
