import type { ReactElement } from 'react';
import { describeRule, WEEKDAYS } from '#shared/platform/settings/pay-rule.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { SelectField, asNumber } from '#renderer/components/form/SelectField.tsx';
import { SwitchField } from '#renderer/components/form/SwitchField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { layout } from '#renderer/components/layout.ts';
import type { PanelProps } from './settings-form.ts';

const ROUNDING_LABELS = {
  0: 'Exact, to the minute',
  6: 'To 6 minutes',
  15: 'To 15 minutes',
  60: 'To the nearest hour',
};

export function HoursSettings({ form }: PanelProps): ReactElement {
  const { rounding_minutes, pay_rules: rules } = form.values;
  return (
    <Panel heading="Hours">
      <div className={layout.columns}>
        <SelectField<string>
          label="Rounding"
          options={ROUNDING_LABELS}
          {...asNumber(form.field('rounding_minutes'))}
        />
        <SelectField<string>
          label="Workweek starts on"
          options={Object.fromEntries(WEEKDAYS.entries())}
          {...asNumber(form.field('workweek_start'))}
        />
      </div>
      {rounding_minutes === 60 && (
        <Notice tone="warning">
          Whole hours pay a 25-minute call as 0.00, and 7:00 AM to 3:25 PM as 8.00. The federal rule
          on rounding (29 CFR 785.48) names no step above a quarter of an hour. Exact times are
          always kept.
        </Notice>
      )}
      <SwitchField
        label="Deduct breaks of 30 minutes or more"
        hint="Such a break means an unpaid meal. Shorter breaks are always paid."
        {...form.field('deduct_breaks')}
      />
      <TextField
        label="Changes apply from"
        type="date"
        hint="To work on this date and after, whenever its card is made. It can be any day of the running pay period, or later."
        {...form.field('rule_starts_on')}
      />
      {rules.length > 1 && (
        <ul aria-label="Rules so far" className={layout.tightStack}>
          {rules.map((rule, index) => (
            <li key={rule.starts_on} className={layout.muted}>
              <b>{index === 0 ? 'At first' : `From ${formatDate(rule.starts_on)}`}:</b>{' '}
              {describeRule(rule)}
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
