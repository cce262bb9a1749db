// Whether a value is within its limit, in exact fractions. Every verdict comes from here.
import Fraction from 'fraction.js';
import { exactText } from '../../platform/numbers.ts';
import { convert, withUnit } from '../../platform/units.ts';
import type { Bound } from './definition.ts';

/** The limit for a value. The bounds and the baseline are in the value's unit. */
export interface Limit {
  bounds: readonly Bound[];
  baseline: string | null;
  unit: string;
}

interface Threshold {
  bound: Bound;
  value: Fraction;
}

/** Null if the bound depends on a baseline, and there is none. */
function valueOf({ side, amount, basis }: Bound, baseline: string | null): Fraction | null {
  if (basis === 'absolute') return new Fraction(amount);
  if (baseline === null) return null;
  if (basis === 'percent') return new Fraction(baseline).mul(amount).div(100);
  return side === 'max' ? new Fraction(baseline).add(amount) : new Fraction(baseline).sub(amount);
}

/** Above 0 for a value that is past the threshold, and 0 for one that is on it. */
function excessOver({ bound, value }: Threshold, measured: Fraction): number {
  return measured.compare(value) * (bound.side === 'max' ? 1 : -1);
}

/** The strictest bound of each side, lower first. */
export function thresholdsOf({ bounds, baseline }: Omit<Limit, 'unit'>): Threshold[] {
  const strictest = new Map<Bound['side'], Threshold>();
  for (const bound of bounds) {
    const value = valueOf(bound, baseline);
    if (value === null) continue;
    const rival = strictest.get(bound.side);
    const excess = rival ? excessOver(rival, value) : -1;
    if (excess < 0 || (excess === 0 && bound.fails_at)) strictest.set(bound.side, { bound, value });
  }
  return [strictest.get('min'), strictest.get('max')].filter((side) => side !== undefined);
}

/** The bound that the value fails, or null for one that is within its limit. */
export function failedBound(value: string, limit: Omit<Limit, 'unit'>): Bound | null {
  const measured = new Fraction(value);
  const failed = thresholdsOf(limit).find((threshold) => {
    const excess = excessOver(threshold, measured);
    return excess > 0 || (excess === 0 && threshold.bound.fails_at);
  });
  return failed?.bound ?? null;
}

/** The same bounds, for a reading that is taken in another unit. Null if the units do not convert. */
export function convertBounds(bounds: readonly Bound[], from: string, to: string): Bound[] | null {
  if (convert('1', from, to) === null) return null;
  return bounds.map((bound) =>
    bound.basis === 'percent' ? bound : { ...bound, amount: convert(bound.amount, from, to) ?? '' },
  );
}

const SIDES = { max: ['at most', 'under'], min: ['at least', 'over'] };

function sideInWords({ side, fails_at }: Bound): string {
  return SIDES[side][Number(fails_at)] ?? '';
}

/** In lower case, such as "at least 0.59375 in (95%)". */
function describeLimit(limit: Limit): string {
  const { bounds, baseline, unit } = limit;
  const known = thresholdsOf(limit).map(({ bound, value }) => {
    const share = bound.basis === 'percent' ? ` (${bound.amount}%)` : '';
    return `${sideInWords(bound)} ${withUnit(exactText(value), unit)}${share}`;
  });
  const unknown = bounds
    .filter(({ basis }) => baseline === null && basis !== 'absolute')
    .map((bound) => {
      const distance = `${withUnit(bound.amount, unit)} ${bound.side === 'max' ? 'over' : 'under'}`;
      return bound.basis === 'percent'
        ? `${sideInWords(bound)} ${bound.amount}% of the baseline`
        : `${bound.fails_at ? 'less than' : 'at most'} ${distance} the baseline`;
    });
  return [...known, ...unknown].join(', and ');
}

/** Null for a reading with no limit. */
export function limitInWords(limit: Limit): string | null {
  const words = describeLimit(limit);
  return words === '' ? null : words.charAt(0).toUpperCase() + words.slice(1);
}

/** What a failed reading's finding says. */
export function describeFailure(value: string, limit: Limit): string {
  const { baseline, unit } = limit;
  const against = baseline === null ? '' : ` Baseline: ${withUnit(baseline, unit)}.`;
  return `Measured ${withUnit(value, unit)}. Limit: ${describeLimit(limit)}.${against}`;
}

/** What is left of a finding's description without the part that `describeFailure` wrote. */
export function withoutFailure(description: string): string {
  return description.replace(/^Measured .+?\. Limit: .+?\.(?: Baseline: .+?\.)?(?: |$)/, '');
}
