// A timesheet's account: what has been paid, what its cards come to now, and so what is owed.
import { z } from 'zod';
import { calendarDate } from '../../platform/values.ts';
import {
  difference,
  hoursSchema,
  NO_TIME,
  PAY_CODES,
  sumHours,
  sumSplits,
  type Split,
} from './overtime.ts';

/** Whole minutes of one workweek and pay code. */
export const balanceSchema = z.object({
  week_start: calendarDate,
  pay_code: z.enum(PAY_CODES),
  paid: z.number(),
  now: z.number(),
  owed: z.number(),
});
export type Balance = z.infer<typeof balanceSchema>;

export const accountSchema = z.object({ paid: hoursSchema, now: hoursSchema, owed: hoursSchema });
export type Account = z.infer<typeof accountSchema>;

type WeekPart = Split & { week_start: string };

interface Payment {
  week_start: string;
  pay_code: string;
  minutes: number;
}

/** A tiny amount that makes half a minute round up here, as it does on the server. */
const ROUNDING_NUDGE = 1e-6;

/** Earliest week first. */
export function balancesOf(cards: readonly WeekPart[], payments: readonly Payment[]): Balance[] {
  const weeks = new Set([...cards, ...payments].map(({ week_start }) => week_start));
  const balances = [...weeks].sort().flatMap((week_start) =>
    PAY_CODES.map((pay_code) => {
      const worked = cards
        .filter((card) => card.week_start === week_start)
        .reduce((sum, card) => sum + card[pay_code], 0);
      const paid = payments
        .filter((payment) => payment.week_start === week_start && payment.pay_code === pay_code)
        .reduce((sum, { minutes }) => sum + minutes, 0);
      const now = Math.round(worked + ROUNDING_NUDGE);
      return { week_start, pay_code, paid, now, owed: now - paid };
    }),
  );
  return balances.filter(({ paid, now }) => paid !== 0 || now !== 0);
}

export function isOwing(balances: readonly Balance[]): boolean {
  return balances.some(({ owed }) => owed !== 0);
}

export function owedOf(balances: readonly Balance[]): Split {
  return sumSplits(balances.map(({ pay_code, owed }) => ({ ...NO_TIME, [pay_code]: owed })));
}

/** `now` is the sheet's exact total. It can include seconds, which runs do not record. */
export function accountOf(cards: readonly Split[], balances: readonly Balance[]): Account {
  const now = sumSplits(cards);
  const owed = owedOf(balances);
  const isUnpaid = balances.every(({ paid }) => paid === 0);
  return {
    paid: sumHours(isUnpaid ? [] : [difference(now, owed)]),
    now: sumHours([now]),
    owed: sumHours([isUnpaid ? now : owed]),
  };
}
