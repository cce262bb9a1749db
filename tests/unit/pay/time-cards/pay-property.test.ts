import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { payOfCards } from '#shared/pay/time-cards/paid-minutes.ts';
import { balancesOf } from '#shared/pay/timesheets/balance.ts';
import { splitOvertime } from '#shared/pay/timesheets/overtime.ts';
import { payPeriodOf } from '#shared/platform/settings/pay-period.ts';
import { DEFAULT_PAY_RULE, ruleOn } from '#shared/platform/settings/pay-rule.ts';
import { localDate } from '#shared/platform/wall-time.ts';
import {
  anyRule,
  anyShift,
  CLOCK_CHANGES,
  modelPay,
  withRule,
  type ModelRule,
} from '#tests/support/pay-model.ts';
import { SEEDED } from '#tests/support/property.ts';

test(
  'any cards under any rules pay what counting each minute gives',
  { timeout: 60_000 },
  async () => {
    let withOvertime = 0;
    const property = fc.property(
      fc.constantFrom(...CLOCK_CHANGES),
      fc.array(anyShift, { maxLength: 24, size: 'max' }),
      fc.array(anyRule, { maxLength: 3 }),
      (around, shifts, changes) => {
        const first: ModelRule[] = [{ ...DEFAULT_PAY_RULE, starts_on: '2000-01-01' }];
        const pay_rules = changes.map((rule) => rule(around)).reduce(withRule, first);
        const entered = shifts.map((shift, index) => ({
          id: String(100 + index),
          ...shift(around),
        }));

        const cards = entered
          .toSorted((left, right) => left.clock_in.localeCompare(right.clock_in))
          .map((card) => ({ ...card, work_date: localDate(card.clock_in, 'America/Chicago') }))
          .map((card) => ({
            ...card,
            ...ruleOn({ ...DEFAULT_PAY_RULE, pay_rules }, card.work_date),
            is_doubted: false,
            kept_hours: null,
          }));
        const pay = payOfCards(cards);
        const split = splitOvertime(cards.map((card) => ({ ...card, ...pay.get(card.id)! })));
        const byCode = [
          ...Map.groupBy(split, (card) => payPeriodOf(card.work_date, []).start),
        ].flatMap(([period, inPeriod]) =>
          balancesOf(inPeriod, []).map(({ week_start, pay_code, now }) => [
            `${period} ${week_start} ${pay_code}`,
            now,
          ]),
        );

        expect({
          byCard: Object.fromEntries(split.map(({ id, minutes }) => [id, minutes])),
          byCode: Object.fromEntries(byCode),
        }).toEqual(modelPay(entered, pay_rules));
        if (split.some(({ overtime }) => overtime > 0)) withOvertime++;
      },
    );
    await fc.assert(property, SEEDED);
    expect(withOvertime).toBeGreaterThan(50);
  },
);
