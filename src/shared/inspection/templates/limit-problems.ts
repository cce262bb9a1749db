// Why a reading's limit cannot be published.
import Fraction from 'fraction.js';
import type { Bound, DefinedQuestion } from '../forms/definition.ts';
import { exactBound } from './exact-limits.ts';

/** A hook, rope or chain is measured in one of these. */
export const SIZE_UNITS = { in: 'Inches', mm: 'Millimeters' };

/** The text follows the question's name, as the rest of a sentence. */
export function problemOfLimit({
  bounds = [],
  baseline,
  unit = '',
}: DefinedQuestion): string | null {
  const isSize = baseline !== undefined && baseline !== 'capacity';
  if (isSize && !Object.hasOwn(SIZE_UNITS, unit))
    return 'is compared with a size, so its unit must be "in" or "mm".';

  const exact = bounds.flatMap((bound) => exactBound(bound, unit) ?? []);
  if (exact.length < bounds.length) return 'needs a number of 0 or more for its limit.';
  if (baseline === undefined && exact.some(({ basis }) => basis !== 'absolute'))
    return 'has a limit that is taken from a baseline, and no baseline.';
  if (baseline === 'capacity' && exact.some(({ basis }) => basis !== 'percent'))
    return 'is compared with the rated capacity, whose unit varies, so its limit must be a percentage.';
  if (isSize && exact.some(failsBaseline))
    return 'has a limit that a new part would fail. For 5% over the baseline write 105%, and for 5% under it 95%.';
  return exact.some((lower) => exact.some((upper) => leavesNoRoom(lower, upper)))
    ? 'has a lower and an upper limit that no value can pass.'
    : null;
}

function failsBaseline({ side, amount, basis, fails_at }: Bound): boolean {
  if (basis === 'absolute') return false;
  const room =
    basis === 'offset'
      ? new Fraction(amount).compare(0)
      : new Fraction(amount).compare(100) * (side === 'max' ? 1 : -1);
  return room < 0 || (room === 0 && fails_at);
}

function leavesNoRoom(lower: Bound, upper: Bound): boolean {
  if (lower.side !== 'min' || upper.side !== 'max') return false;
  if (lower.basis !== upper.basis || lower.basis === 'offset') return false;
  const room = new Fraction(upper.amount).compare(lower.amount);
  return room < 0 || (room === 0 && (lower.fails_at || upper.fails_at));
}
