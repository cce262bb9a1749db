// An amount is whole cents, a unit price is cents with up to two decimals, and a quantity is a whole number of its
// smallest unit. All arithmetic is on whole numbers.
import Fraction from 'fraction.js';
import { z } from 'zod';
import { readNumber } from './numbers.ts';

/** How many of a quantity's units a price is for. */
export const PER = { thousandths: 1000, minutes: 60, millionths: 1_000_000 } as const;

export const MOST_CENTS = 999_999_999;
/** A unit price is a whole number of these parts of a cent. */
const PARTS_OF_CENT = 100;
const MOST_THOUSANDTHS = 99_999_999;

export const thousandthsSchema = z.int().min(1).max(MOST_THOUSANDTHS);

export type Reading = { value: number } | { problem: string };

export interface Priced {
  quantity: number;
  per: number;
  price: number;
}

/**
 * Rounded once, half away from zero.
 * The server has this rule too, as `private.amount_of`. billing-agreement.test.ts checks that they agree.
 */
export function amountOf({ quantity, per, price }: Priced): number {
  const exact = BigInt(quantity) * BigInt(Math.round(price * PARTS_OF_CENT));
  const divisor = BigInt(per * PARTS_OF_CENT);
  return Number((2n * exact + (exact < 0n ? -divisor : divisor)) / (2n * divisor));
}

/** `rise` is in millionths. A price of whole cents stays so, unless it is under a dollar. */
export function raisedPrice(price: number, rise: number): number {
  const steps = Number.isInteger(price) && price >= 100 ? 1 : PARTS_OF_CENT;
  return (
    amountOf({ quantity: (PER.millionths + rise) * steps, per: PER.millionths, price }) / steps
  );
}

/** `rate` is in millionths. */
export function taxOn(cents: number, rate: number): number {
  return amountOf({ quantity: cents, per: PER.millionths, price: rate });
}

export function sumOf<Item>(items: readonly Item[], figureOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + figureOf(item), 0);
}

const DOLLARS = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
  maximumFractionDigits: 4,
});

export function formatMoney(cents: number): string {
  return DOLLARS.format(cents / 100);
}

/** Formats cents for an input box, such as 1234.50 or 0.045. */
export function plainMoney(cents: number): string {
  return (cents / 100).toFixed(4).replace(/0{1,2}$/, '');
}

export function formatQuantity(thousandths: number): string {
  return String(thousandths / PER.thousandths);
}

export function plainRate(millionths: number): string {
  return String(millionths / 10_000);
}

/** A comma after a lone 0, or before one, two or four last digits, can only be a decimal one: 12,50 or 1.234,50. */
export const DECIMAL_COMMA = /^(0,\d+|(\d+|\d{1,3}([. ]\d{3})+),(\d{1,2}|\d{4}))$/;
/** Nobody ends three decimals with a 0, so this may be thousands. */
const POINT_OR_THOUSANDS = /^[1-9]\d{0,2}\.\d\d0$/;

export function withoutCurrency(typed: string): string {
  return typed.replace(/^\s*(US ?\$|USD|\$)|(USD|\$)\s*$/gi, '').trim();
}

/** A unit price, in cents. */
export function readMoney(typed: string, label = 'Price'): Reading {
  if (typed.trim() === '') return { problem: `${label} is missing.` };
  const figure = withoutCurrency(typed.replace(/(\/|per) ?(hr|hour|ea|each)\s*$/i, ''));
  if (POINT_OR_THOUSANDS.test(figure))
    return {
      problem: `${label} "${typed.trim()}" can be read two ways. Write it with two decimals, such as 1.25 or 1,250.00.`,
    };
  const plain = DECIMAL_COMMA.test(figure) ? figure.replace(/[. ]/g, '').replace(',', '.') : figure;
  const parts = scaled(
    plain.includes('/') ? '' : plain,
    100 * PARTS_OF_CENT,
    0,
    MOST_CENTS * PARTS_OF_CENT,
    {
      problem: `${label} "${typed.trim()}" must be dollars with at most four decimals, such as 1,250.00 or 0.045, from 0 to ${formatMoney(MOST_CENTS)}.`,
    },
  );
  return 'value' in parts ? { value: parts.value / PARTS_OF_CENT } : parts;
}

/** A number of hours, in minutes. */
export function readHours(typed: string): Reading {
  return scaled(typed.replace(/ *(h|hrs?|hours?) *$/i, ''), PER.minutes, 0, 24 * PER.minutes, {
    problem: `"${typed.trim()}" must be a number of hours from 0 to 24, such as 4 or 2.5.`,
  });
}

export function readQuantity(typed: string, label = 'Quantity'): Reading {
  return scaled(typed, PER.thousandths, 1, MOST_THOUSANDTHS, {
    problem: `${label} "${typed.trim()}" must be a number over 0 and under 100,000, such as 2, 1.5 or 1 1/2, with no unit and at most three decimals.`,
  });
}

export function readRate(typed: string): Reading {
  return scaled(typed.replace(/%\s*$/, ''), 10_000, 0, 500_000, {
    problem: `The tax rate "${typed.trim()}" must be a percentage from 0 to 50, such as 8.25.`,
  });
}

/** A percentage by which prices change, in millionths. Blank is none. */
export function readRise(typed: string): Reading {
  const [, sign = '', figure = ''] = /^\s*([+-]?)(.*?)%?\s*$/s.exec(typed) ?? [];
  const reading = scaled(typed.trim() === '' ? '0' : figure, 10_000, 0, 1_000_000, {
    problem: `"${typed.trim()}" must be a percentage from -100 to 100, such as 4 or 3.5.`,
  });
  return 'value' in reading && sign === '-' ? { value: -reading.value } : reading;
}

function scaled(typed: string, scale: number, least: number, most: number, bad: Reading): Reading {
  const reading = readNumber(typed);
  if ('problem' in reading) return bad;
  const units = new Fraction(reading.value).mul(scale);
  return units.d === 1n && units.gte(least) && units.lte(most) ? { value: Number(units.n) } : bad;
}

/** Returns the parsed value, or reports its problem to zod. For use in a schema's `transform`. */
export function checked(reading: Reading, context: z.RefinementCtx, field?: string): number {
  if ('value' in reading) return reading.value;
  context.addIssue({ code: 'custom', message: reading.problem, path: field ? [field] : [] });
  return z.NEVER;
}
