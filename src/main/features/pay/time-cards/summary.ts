import type { PayPeriodSummary } from '#shared/pay/time-cards/calls.ts';
import { hoursByWorkweek, summarize } from '#shared/pay/time-cards/period-totals.ts';
import { daysOf, type DateRange } from '#shared/platform/date-range.ts';
import { describeRule, ruleOn, type DatedRule } from '#shared/platform/settings/pay-rule.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import type { Database } from '#main/db/open.ts';
import { companySettings, periodOn } from '#main/features/platform/settings/company.ts';
import { paidCards, type PaidCard } from './paid-cards.ts';

export async function payPeriodSummary(
  db: Database,
  userId: string,
  date: string,
): Promise<PayPeriodSummary> {
  const period = await periodOn(db, date);
  // A workweek can span two pay periods, so read whole weeks.
  const days = { start: shiftDate(period.start, -6), end: shiftDate(period.end, 6) };
  const around = (await paidCards(db, [userId], days)).get(userId) ?? [];
  const cards = around.filter(
    ({ work_date }) => work_date >= period.start && work_date <= period.end,
  );

  return {
    period,
    workweeks: hoursByWorkweek(around).filter(
      ({ week }) => week.start <= period.end && week.end >= period.start,
    ),
    rules: await rulesOf(db, period, cards),
    ...summarize(cards),
  };
}

/** Use the rule on that day's card if there is one, since a card with a kept total also keeps its rule. */
async function rulesOf(db: Database, period: DateRange, cards: PaidCard[]): Promise<DatedRule[]> {
  const company = await companySettings(db);
  const daily = daysOf(period).map((starts_on) => {
    const card = cards.find(({ work_date }) => work_date === starts_on);
    const rule = card
      ? { ...card, deduct_breaks: card.deduct_breaks === 1 }
      : ruleOn(company, starts_on);
    return { ...rule, starts_on };
  });
  return daily.filter(
    (rule, day) => day === 0 || describeRule(rule) !== describeRule(daily[day - 1] ?? rule),
  );
}
