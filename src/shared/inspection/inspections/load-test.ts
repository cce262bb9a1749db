// What a test load proves about a rating.
import Fraction from 'fraction.js';
import { exactText } from '../../platform/numbers.ts';
import { withUnit } from '../../platform/units.ts';
import { CAPACITY_UNITS } from '../../register/equipment/spellings.ts';

/** OSHA's letter of January 3, 1989: a crane is not to be rated above this share of its test load. */
const RATED_PERCENT_OF_TEST = 80;

export function isLoad(unit: string): boolean {
  return unit in CAPACITY_UNITS;
}

/** `rating` is in the load's unit, or null if the register has none. */
export function describeTestLoad(load: string, rating: string | null, unit: string): string {
  const most = exactText(new Fraction(load).mul(RATED_PERCENT_OF_TEST).div(100));
  const share = rating === null ? null : percentOf(load, rating);
  return [
    share && `${share}% of the rated ${withUnit(rating ?? '', unit)}.`,
    `${RATED_PERCENT_OF_TEST}% of the test load is ${withUnit(most, unit)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Rounds away from 100, so that a load just outside its limits is never printed as exactly on them. */
function percentOf(load: string, rating: string): string | null {
  if (new Fraction(rating).equals(0)) return null;
  const percent = new Fraction(load).div(rating).mul(100);
  return (percent.lt(100) ? percent.floor(1) : percent.ceil(1)).toString();
}
