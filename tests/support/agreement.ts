// For the tests that run a rule's TypeScript and its SQL on the same random inputs.
import * as fc from 'fast-check';
import { shiftDate } from '#shared/platform/wall-time.ts';
import type { Company } from './company.ts';
import { SEEDED } from './property.ts';

/** The value of a SQL expression. An object or array is passed as JSON text, so cast it with `::text::jsonb`. */
export async function evaluate(company: Company, expression: string, ...values: unknown[]) {
  const parameters = values.map((value) =>
    typeof value === 'string' ? value : JSON.stringify(value),
  );
  const [{ value }] = await company.sql(`select (${expression}) as value`, ...parameters);
  return value;
}

/** For a property whose every run works a real device. Shrinking a failure would take minutes. */
export function slowRuns(numRuns: number) {
  return { ...SEEDED, numRuns, endOnFailure: true };
}

export function anyDay(first: string, days: number) {
  return fc.nat(days).map((offset) => shiftDate(first, offset));
}

/** Turns a random number into one of `items`. */
export function nth<Item>(items: readonly Item[], index: number): Item | undefined {
  return items[index % items.length];
}
