// The units of readings, sizes and capacities, and exact conversion between them.
import Fraction from 'fraction.js';
import { exactText } from './numbers.ts';

interface Unit {
  /** Units of one quantity convert into each other. */
  quantity: 'length' | 'weight';
  /** In millimeters or in kilograms. Each figure is exact, by definition. */
  size: string;
}

const UNITS: Partial<Record<string, Unit>> = {
  in: { quantity: 'length', size: '25.4' },
  mm: { quantity: 'length', size: '1' },
  lb: { quantity: 'weight', size: '0.45359237' },
  ton: { quantity: 'weight', size: '907.18474' },
  kg: { quantity: 'weight', size: '1' },
  tonne: { quantity: 'weight', size: '1000' },
};

const DECIMALS_SHOWN = 4;

/** Null if the two units measure different things. */
export function convert(value: string, from: string, to: string): string | null {
  if (from === to) return value;
  const [source, target] = [UNITS[from], UNITS[to]];
  if (!source || !target || source.quantity !== target.quantity) return null;
  return exactText(new Fraction(value).mul(source.size).div(target.size));
}

/** A value with no short decimal, such as millimeters turned into inches, is rounded for show. */
export function withUnit(value: string, unit: string): string {
  const isLong = /\/|\.\d{9}/.test(value) && /^[\d ./]+$/.test(value);
  const figure = isLong ? new Fraction(value).round(DECIMALS_SHOWN).toString() : value;
  return unit === '°' ? figure + unit : `${figure} ${unit}`.trim();
}
