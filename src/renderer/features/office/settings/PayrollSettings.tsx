import type { ReactElement } from 'react';
import { TIME_LABELS, USUAL_PAY_CODES, type PaidKind } from '#shared/pay/time-cards/kinds.ts';
import type { CompanySettings } from '#shared/platform/settings/company.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { SelectField } from '#renderer/components/SelectField.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useLayout } from '#renderer/components/layout.ts';

type Value = Pick<CompanySettings, 'pay_period_days' | 'period_changes' | 'pay_codes'>;

const LENGTHS = { '14': 'Every two weeks', '7': 'Weekly' };

export function PayrollSettings({
  value,
  onChange,
}: {
  value: Value;
  onChange: (changes: Partial<Value>) => void;
}): ReactElement {
  const layout = useLayout();
  const latest = value.period_changes.at(-1);
  return (
    <Panel heading="Payroll">
      <SelectField<string>
        label="Pay period"
        options={LENGTHS}
        value={String(value.pay_period_days)}
        onChange={(days) => onChange({ pay_period_days: Number(days) })}
      />
      <p className={layout.muted}>
        A new length begins after the running period, and after any that is approved or paid.
        {latest &&
          ` Periods have ${latest.days} days from ${formatDate(latest.starts_on, 'MMM d, yyyy')}.`}
      </p>
      <div className={layout.fields}>
        {(Object.keys(TIME_LABELS) as PaidKind[]).map((kind) => (
          <TextField
            key={kind}
            label={`Payroll code: ${TIME_LABELS[kind]}`}
            value={value.pay_codes[kind] ?? USUAL_PAY_CODES[kind]}
            onChange={(code) => onChange({ pay_codes: { ...value.pay_codes, [kind]: code } })}
          />
        ))}
      </div>
    </Panel>
  );
}
