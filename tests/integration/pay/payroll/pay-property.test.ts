// Seeded sequences of entries, corrections, voids, changes of rule and runs, on a desk and the server.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { payPeriodOf } from '#shared/platform/settings/pay-period.ts';
import { DEFAULT_PAY_RULE } from '#shared/platform/settings/pay-rule.ts';
import type { Device } from '#tests/support/device.ts';
import {
  addDays,
  anyRule,
  anyShift,
  CLOCK_CHANGES,
  modelPay,
  withRule,
  type ModelCard,
  type ModelRule,
} from '#tests/support/pay-model.ts';
import { correct, enter, issue } from '#tests/support/payroll.ts';
import { SEEDED } from '#tests/support/property.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

const anyStep = fc.oneof(
  { weight: 8, arbitrary: fc.record({ enters: anyShift }) },
  { weight: 3, arbitrary: fc.record({ corrects: fc.nat(), to: anyShift }) },
  { weight: 2, arbitrary: fc.record({ togglesVoid: fc.nat() }) },
  { weight: 2, arbitrary: fc.record({ rule: anyRule }) },
  { weight: 2, arbitrary: fc.record({ issuesFor: fc.constantFrom(-7, 7) }) },
);
const stories = await fc.sample(fc.array(anyStep, { minLength: 28, maxLength: 28 }), {
  ...SEEDED,
  numRuns: CLOCK_CHANGES.length,
});

const byKey = (rows: Record<string, unknown>[]) =>
  Object.fromEntries(
    rows.filter(({ minutes }) => minutes !== 0).map(({ key, minutes }) => [key, minutes]),
  );

async function onDesk(desk: Device, user_id: string, periods: string[]) {
  const sheets = await Promise.all(
    periods.map((date) => desk.call('timesheets.sheet', { date, user_id })),
  );
  const cards = sheets.flatMap(({ cards }) => cards).filter(({ voided_at }) => voided_at === null);
  return {
    byCard: Object.fromEntries(
      cards.map(({ id, total_hours }) => [id, Math.round(total_hours! * 60)]),
    ),
    byCode: byKey(
      sheets.flatMap(({ period, balances }) =>
        balances.map(({ week_start, pay_code, now }) => ({
          key: `${period.start} ${week_start} ${pay_code}`,
          minutes: now,
        })),
      ),
    ),
  };
}

async function onServer(userId: string, periods: string[]) {
  const cards = await company.sql(
    'select id, round(total_hours * 60)::integer as minutes from time_cards where user_id = $1 and voided_at is null',
    userId,
  );
  const codes = await company.sql(
    `select concat_ws(' ', period, week_start, pay_code) as key, minutes
     from unnest('{${periods}}'::date[]) as period,
       private.minutes_by_pay_code(private.cards_for_period($1, period), period)`,
    userId,
  );
  return {
    byCard: Object.fromEntries(cards.map(({ id, minutes }) => [id, minutes])),
    byCode: byKey(codes),
  };
}

test.each(CLOCK_CHANGES.map((around, index) => ({ around, steps: stories[index] })))(
  'round $around, desk and server count as the model does, and the runs add up to it',
  async ({ around, steps }) => {
    let rules: ModelRule[] = [{ ...DEFAULT_PAY_RULE, starts_on: addDays(around, -60) }];
    await company.setPayRule(DEFAULT_PAY_RULE, rules[0].starts_on);
    const person = await company.hire();
    const desk = await deskAt(company);
    const periods = [
      ...new Set([-7, 7].map((days) => payPeriodOf(addDays(around, days), []).start)),
    ];
    const cards: (ModelCard & { isVoid?: boolean })[] = [];
    const expected = () =>
      modelPay(
        cards.filter(({ isVoid }) => !isVoid),
        rules,
      );
    let minutesInFiles = 0;

    async function payWhatIsOwed(date: string) {
      await desk.sync();
      if ((await desk.call('payroll.preview', { date })).sheets.length === 0) return;
      const { rows } = await issue(desk, date, { layout: 'detail' });
      const own = rows.filter((row) => row['Employee ID'] === person.employeeId);
      minutesInFiles += own.reduce((sum, row) => sum + Number(row['Total Hours']) * 60, 0);
    }

    for (const [index, step] of steps.entries()) {
      if ('enters' in step) {
        const times = step.enters(around);
        cards.push({ id: await enter(desk, person.id, times.clock_in, 0, { times }), ...times });
      } else if ('corrects' in step && cards.length > 0) {
        const [card, times] = [cards[step.corrects % cards.length], step.to(around)];
        await correct(desk, card.id, { times, notes: `Step ${index}` });
        Object.assign(card, times);
      } else if ('togglesVoid' in step && cards.length > 0) {
        const card = cards[step.togglesVoid % cards.length];
        card.isVoid = !card.isVoid;
        await correct(desk, card.id, { is_void: card.isVoid });
      } else if ('rule' in step) {
        const { starts_on, ...rule } = step.rule(around);
        rules = withRule(rules, { starts_on, ...rule });
        await company.setPayRule(rule, starts_on);
        await desk.sync();
      } else if ('issuesFor' in step) {
        await payWhatIsOwed(addDays(around, step.issuesFor));
      }

      expect(await onDesk(desk, person.id, periods), `the desk, at step ${index}`).toEqual(
        expected(),
      );
      if (index % 3 > 0) continue;
      expect(await desk.sync()).toMatchObject({ unsent: 0 });
      expect(await onServer(person.id, periods), `the server, at step ${index}`).toEqual(
        expected(),
      );
    }

    for (const date of periods) await payWhatIsOwed(date);
    const paid = await company.sql(
      "select concat_ws(' ', period_start, week_start, pay_code) as key, sum(minutes)::integer as minutes from payroll_lines where user_id = $1 group by 1",
      person.id,
    );
    const { byCode } = expected();
    expect(byKey(paid)).toEqual(byCode);
    expect(Math.round(minutesInFiles)).toBe(
      Object.values(byCode).reduce((sum, minutes) => sum + minutes, 0),
    );
  },
);
