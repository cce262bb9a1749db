import { z } from 'zod';
import { calendarDate } from '../values.ts';

/** Shorter breaks are paid time (29 CFR 785.18), so they are never deducted. */
export const SHORTEST_MEAL_MINUTES = 30;

/** 29 CFR 778.104: counted in each workweek by itself, and never averaged over a pay period. */
export const REGULAR_HOURS_PER_WEEK = 40;

export const WEEKDAYS = [
  'Sunday',
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
];

export const payRuleSchema = z.object({
  /** 0 means no rounding. */
  rounding_minutes: z.number(),
  deduct_breaks: z.boolean(),
  /** 0 is Sunday. */
  workweek_start: z.number(),
});
export type PayRule = z.infer<typeof payRuleSchema>;

export const datedRuleSchema = payRuleSchema.extend({ starts_on: calendarDate });
export type DatedRule = z.infer<typeof datedRuleSchema>;

export const DEFAULT_PAY_RULE: PayRule = {
  rounding_minutes: 0,
  deduct_breaks: true,
  workweek_start: 3,
};

/** A company's latest rule, and all that it has had, earliest first. */
type Rules = PayRule & { pay_rules: readonly DatedRule[] };

/**
 * A rule applies from its date on. `company` is null on a device that has not synced yet.
 * The server has this rule too, as `private.pay_rule_on`. settings-agreement.test.ts checks that they agree.
 */
export function ruleOn(company: Rules | null, workDate: string): PayRule {
  const rules = company?.pay_rules ?? [];
  const inForce = rules.findLast(({ starts_on }) => starts_on <= workDate) ?? rules[0];
  return payRuleSchema.parse(inForce ?? company ?? DEFAULT_PAY_RULE);
}

/** The default start date of a change: today, or the date of a change that is already scheduled. */
export function nextRuleDate(rules: readonly DatedRule[], today: string): string {
  const latest = rules.at(-1)?.starts_on ?? today;
  return latest > today ? latest : today;
}

export function describeRule(rule: PayRule): string {
  const step = rule.rounding_minutes === 60 ? 'hour' : `${rule.rounding_minutes} minutes`;
  return [
    rule.rounding_minutes === 0
      ? 'Time is counted to the minute.'
      : `Each card is rounded to the nearest ${step}.`,
    describeBreaks(rule),
    `Overtime starts after ${REGULAR_HOURS_PER_WEEK} hours in a week that begins on ${WEEKDAYS[rule.workweek_start]}.`,
  ].join(' ');
}

export function describeBreaks({ deduct_breaks }: PayRule): string {
  return deduct_breaks
    ? `A break of ${SHORTEST_MEAL_MINUTES} minutes or more is an unpaid meal. Shorter ones are paid.`
    : 'Breaks are paid.';
}
