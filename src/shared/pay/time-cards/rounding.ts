import type { PayRule } from '../../platform/settings/pay-rule.ts';

/** To the company's nearest step, with half a step rounding up. Each card is rounded by itself. */
export function roundMinutes(minutes: number, rule: Pick<PayRule, 'rounding_minutes'>): number {
  const step = Math.max(rule.rounding_minutes, 1);
  return Math.round(minutes / step) * step;
}
