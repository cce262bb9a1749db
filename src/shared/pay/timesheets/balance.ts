// A timesheet's account: what has been paid, what its cards come to now, and so what is owed.
import { z } from 'zod';
import { sumOf } from '../../platform/money.ts';
import { calendarDate } from '../../platform/values.ts';
import { formatAdjustment, toHours } from '../time-cards/hours.ts';
import { TIME_LABELS } from '../time-cards/kinds.ts';
import {
  difference,
  hoursSchema,
  NO_TIME,
  PAY_CODES,
  sumHours,
  sumSplits,
  type Split,
} from './overtime.ts';

/** Whole minutes of one workweek, pay code and kind of time. */
export const balanceSchema = z.object({
  week_start: calendarDate,
  pay_code: z.enum(PAY_CODES),
  /** Null where a payment names no kind, so that the week's kinds count together. */
  kind: z.string().nullable(),
  paid: z.number(),
  now: z.number(),
  owed: z.number(),
});
export type Balance = z.infer<typeof balanceSchema>;

export const accountSchema = z.object({
  paid: hoursSchema,
  now: hoursSchema,
  owed: hoursSchema,
  /** Once something has been paid, the hours to add or take back for each kind of time. */
  adjustments: z.array(z.object({ kind: z.string().nullable(), hours: z.number() })),
});
export type Account = z.infer<typeof accountSchema>;

export type WeekPart = Split & { week_start: string; kind: string | null };

interface Payment {
  week_start: string;
  pay_code: string;
  kind: string | null;
  minutes: number;
}

/** A tiny amount that makes half a minute round up here, as it does on the server. */
const ROUNDING_NUDGE = 1e-6;

/** Earliest week first. */
export function balancesOf(cards: readonly WeekPart[], payments: readonly Payment[]): Balance[] {
  const weeks = new Set([...cards, ...payments].map(({ week_start }) => week_start));
  const balances = [...weeks].sort().flatMap((week_start) =>
    PAY_CODES.flatMap((pay_code) => {
      const earned = cards
        .filter((card) => card.week_start === week_start && card[pay_code] !== 0)
        .map((card) => ({ kind: card.kind, minutes: card[pay_code] }));
      const paid = payments.filter(
        (payment) => payment.week_start === week_start && payment.pay_code === pay_code,
      );
      return byKind(earned, paid).map((balance) => ({ week_start, pay_code, ...balance }));
    }),
  );
  return balances.filter(({ paid, now }) => paid !== 0 || now !== 0);
}

type Minutes = Pick<Payment, 'kind' | 'minutes'>;

/** The server has this rule too, as `private.minutes_owed`. pay-property.test.ts checks that they agree. */
function byKind(
  earned: Minutes[],
  payments: Minutes[],
): Omit<Balance, 'week_start' | 'pay_code'>[] {
  const total = (parts: Minutes[]): number => sumOf(parts, ({ minutes }) => minutes);
  const isUndivided = total(payments.filter(({ kind }) => kind === null)) !== 0;
  const kindOf = ({ kind }: Minutes): string | null => (isUndivided ? null : kind);
  return [...new Set([...earned, ...payments].map(kindOf))].sort().map((kind) => {
    const paid = total(payments.filter((one) => kindOf(one) === kind));
    const now = Math.round(total(earned.filter((one) => kindOf(one) === kind)) + ROUNDING_NUDGE);
    return { kind, paid, now, owed: now - paid };
  });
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
    adjustments: [...Map.groupBy(isUnpaid ? [] : balances, ({ kind }) => kind)]
      .map(([kind, own]) => ({ kind, hours: toHours(sumOf(own, (balance) => balance.owed)) }))
      .filter(({ hours }) => hours !== 0),
  };
}

export function labelOfKind(kind: string | null): string {
  return (TIME_LABELS as Record<string, string>)[kind ?? ''] ?? 'All kinds';
}

/** Such as "On site -10.00, Travel +10.00". */
export function describeAdjustments({ adjustments }: Account): string {
  return adjustments
    .map(({ kind, hours }) => `${labelOfKind(kind)} ${formatAdjustment(hours)}`)
    .join(', ');
}
