import { z } from 'zod';
import { shiftDate } from '../wall-time.ts';

/** The first day whose records a device has, by table. `*` stands for all other tables. */
export const heldFromSchema = z.record(z.string(), z.string());
export type HeldFrom = z.infer<typeof heldFromSchema>;

/** Earlier than any record. */
const FIRST_DAY_EVER = '0001-01-01';

export const OLDER_NEED_SIGNAL = 'Older records need a signal.';
export const HISTORY_IS_COMING = "This computer is still getting the company's older records.";

/** The first day from which the device has all of these tables' records. Null if it has every one. */
export function firstDayHeld(heldFrom: HeldFrom, tables: readonly string[]): string | null {
  const days = tables.map((table) => heldFrom[table] ?? heldFrom['*'] ?? FIRST_DAY_EVER);
  return (
    days
      .filter((day) => day > FIRST_DAY_EVER)
      .sort()
      .at(-1) ?? null
  );
}

export function holdsFrom(heldFrom: HeldFrom, tables: readonly string[], day: string): boolean {
  return (firstDayHeld(heldFrom, tables) ?? day) <= day;
}

export function holdsEverything(heldFrom: HeldFrom): boolean {
  return firstDayHeld(heldFrom, Object.keys(heldFrom)) === null;
}

/** How far back one tap on Get Older Records goes. */
export function aYearBefore(day: string): string {
  return shiftDate(day, -365);
}
