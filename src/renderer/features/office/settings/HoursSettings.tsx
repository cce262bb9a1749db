import { Field, Select, Switch } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { ROUNDING_STEPS } from '#shared/platform/settings/company.ts';
import {
  describeRule,
  WEEKDAYS,
  type DatedRule,
  type PayRule,
} from '#shared/platform/settings/pay-rule.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useLayout } from '#renderer/components/layout.ts';

const ROUNDING_LABELS = {
  0: 'Exact, to the minute',
  6: 'To 6 minutes',
  15: 'To 15 minutes',
  60: 'To the nearest hour',
};

interface Props {
  value: PayRule & { rule_starts_on: string };
  rules: DatedRule[];
  onChange: (changes: Partial<Props['value']>) => void;
}

export function HoursSettings({ value, rules, onChange }: Props): ReactElement {
  const layout = useLayout();
  return (
    <Panel heading="Hours">
      <div className={layout.columns}>
        <Field label="Rounding">
          <Select
            value={value.rounding_minutes}
            onChange={(_event, data) => onChange({ rounding_minutes: Number(data.value) })}
          >
            {ROUNDING_STEPS.map((step) => (
              <option key={step} value={step}>
                {ROUNDING_LABELS[step]}
              </option>
            ))}
          </Select>
        </Field>
        <Field label="Workweek starts on">
          <Select
            value={value.workweek_start}
            onChange={(_event, data) => onChange({ workweek_start: Number(data.value) })}
          >
            {WEEKDAYS.map((name, day) => (
              <option key={name} value={day}>
                {name}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      {value.rounding_minutes === 60 && (
        <Notice tone="warning">
          Whole hours pay a 25-minute call as 0.00, and 7:00 AM to 3:25 PM as 8.00. The federal rule
          on rounding (29 CFR 785.48) names no step above a quarter of an hour. Exact times are
          always kept.
        </Notice>
      )}
      <Field hint="Such a break means an unpaid meal. Shorter breaks are always paid.">
        <Switch
          label="Deduct breaks of 30 minutes or more"
          checked={value.deduct_breaks}
          onChange={(_event, { checked }) => onChange({ deduct_breaks: checked })}
        />
      </Field>
      <TextField
        label="Changes apply from"
        type="date"
        hint="To work on this date and after, whenever its card is made. It can be any day of the running pay period, or later."
        value={value.rule_starts_on}
        onChange={(rule_starts_on) => onChange({ rule_starts_on })}
      />
      {rules.length > 1 && (
        <ul aria-label="Rules so far" className={layout.tightStack}>
          {rules.map((rule, index) => (
            <li key={rule.starts_on} className={layout.muted}>
              <b>
                {index === 0 ? 'At first' : `From ${formatDate(rule.starts_on, 'MMM d, yyyy')}`}:
              </b>{' '}
              {describeRule(rule)}
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
