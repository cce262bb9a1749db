// The rows of a payroll file. A run stores them, so that it can be saved again and later adjusted.
import { z } from 'zod';
import { owedOf, type Balance } from '../timesheets/balance.ts';
import {
  difference,
  NO_TIME,
  PAY_CODES,
  splitSchema,
  sumSplits,
  type Split,
} from '../timesheets/overtime.ts';

const sheetCellsSchema = z.object({
  user_id: z.string(),
  employee_id: z.string(),
  name: z.string(),
  period_start: z.string(),
  period_end: z.string(),
  status: z.string(),
  remarks: z.string(),
});

const cardCellsSchema = z.object({
  card_id: z.string(),
  job_number: z.string(),
  job_name: z.string(),
  ticket_number: z.string(),
  ticket_title: z.string(),
  work_date: z.string(),
  week_start: z.string(),
  clock_in: z.string(),
  clock_out: z.string(),
  time_zone: z.string(),
  break_minutes: z.union([z.number(), z.literal('')]),
  notes: z.string(),
  exceptions: z.string(),
  kind: z.string(),
  payroll_code: z.string(),
  now: splitSchema,
});
export type CardCells = z.infer<typeof cardCellsSchema>;

export const payrollRowSchema = sheetCellsSchema.extend({
  ...cardCellsSchema.shape,
  paid: splitSchema,
});
export type PayrollRow = z.infer<typeof payrollRowSchema>;

type PaidCard = CardCells & { paid: Split };

/**
 * Compares a sheet's cards with the ones that its last run paid. Hours that moved off a card, job or week get
 * their own row, so that each job's rows add up across all runs.
 */
export function againstLastRun(
  cards: readonly CardCells[],
  lastRun: readonly CardCells[],
  balances: readonly Balance[],
): PaidCard[] {
  const keyOf = (card: CardCells): string =>
    JSON.stringify([card.card_id, card.job_number, card.ticket_number, card.week_start, card.kind]);
  const paid = new Map(lastRun.map((card) => [keyOf(card), card.now]));
  const present = new Set(cards.map(keyOf));
  const gone = lastRun.filter(
    (card) => !present.has(keyOf(card)) && PAY_CODES.some((code) => card.now[code] !== 0),
  );
  const rows = [
    ...cards.map((card) => ({ ...card, paid: paid.get(keyOf(card)) ?? NO_TIME })),
    ...gone.map((card) => ({ ...card, paid: card.now, now: NO_TIME, exceptions: 'Void or moved' })),
  ].sort((left, right) =>
    (left.clock_in || left.work_date).localeCompare(right.clock_in || right.work_date),
  );
  // After a restore, two runs can have paid the same hours, and the last one's rows do not say so.
  return addsUp(rows, balances) ? rows : againstBalances(cards, balances);
}

function addsUp(rows: readonly PaidCard[], balances: readonly Balance[]): boolean {
  const shown = sumSplits(rows.map((row) => difference(row.now, row.paid)));
  const owed = owedOf(balances);
  // Kept totals hold seconds, which a run's lines round away in each week.
  const hasSeconds = rows.some(({ paid }) => !Number.isInteger(paid.regular + paid.overtime));
  const gap = difference(shown, owed);
  return (
    PAY_CODES.reduce((sum, code) => sum + Math.abs(gap[code]), 0) <=
    (hasSeconds ? balances.length : 0)
  );
}

/** For a sheet that was paid before there were runs. Its paid hours are known only by workweek, not by card. */
export function againstBalances(
  cards: readonly CardCells[],
  balances: readonly Balance[],
): PaidCard[] {
  const weeks = new Set([...cards, ...balances].map(({ week_start }) => week_start));
  return [...weeks].sort().flatMap((week_start) => {
    const inWeek = cards.filter((card) => card.week_start === week_start);
    const account = balances.filter((balance) => balance.week_start === week_start);
    if (account.every(({ owed }) => owed === 0))
      return inWeek.map((card) => ({ ...card, paid: card.now }));

    const unpaid = inWeek.map((card) => ({ ...card, paid: NO_TIME }));
    if (account.every(({ paid }) => paid === 0)) return unpaid;
    const now = sumSplits(inWeek.map((card) => card.now));
    return [...unpaid, paidEarlier(week_start, difference(now, owedOf(account)))];
  });
}

export const BLANK_CELLS: Omit<CardCells, 'card_id' | 'week_start'> = {
  job_number: '',
  job_name: '',
  ticket_number: '',
  ticket_title: '',
  work_date: '',
  clock_in: '',
  clock_out: '',
  time_zone: '',
  break_minutes: '',
  notes: '',
  exceptions: '',
  kind: '',
  payroll_code: '',
  now: NO_TIME,
};

function paidEarlier(week_start: string, paid: Split): PaidCard {
  return { ...BLANK_CELLS, card_id: week_start, job_name: 'Paid earlier', week_start, paid };
}
