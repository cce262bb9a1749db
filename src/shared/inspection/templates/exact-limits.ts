// A limit as the office types it, and as a form uses it.
import { readNumber } from '../../platform/numbers.ts';
import type { Bound, Definition } from '../forms/definition.ts';
import { readReading } from '../forms/readings.ts';

const PERCENT_SIGN = /\s*%\s*$/;

/** "105%" is a share of the baseline whatever was chosen, unless the reading itself is in percent. */
export function basisOf({ amount, basis }: Bound, unit: string): Bound['basis'] {
  return PERCENT_SIGN.test(amount) && unit !== '%' ? 'percent' : basis;
}

/** With its exact amount, in the reading's unit. Null if that is not a number of 0 or more. */
export function exactBound(bound: Bound, unit: string): Bound | null {
  const basis = basisOf(bound, unit);
  const amount =
    basis === 'percent'
      ? readNumber(bound.amount.replace(PERCENT_SIGN, ''))
      : readReading(bound.amount, { unit });
  return 'value' in amount && !amount.value.startsWith('-')
    ? { ...bound, basis, amount: amount.value }
    : null;
}

/** A bound whose amount is not a valid number yet is left out. */
export function withExactLimits(definition: Definition): Definition {
  const exact = structuredClone(definition);
  for (const question of exact.sections.flatMap(({ questions }) => questions))
    question.bounds = question.bounds?.flatMap(
      (bound) => exactBound(bound, question.unit ?? '') ?? [],
    );
  return exact;
}
