import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { payPeriodOf } from '#shared/platform/settings/pay-period.ts';
import { DEFAULT_PAY_RULE, ruleOn } from '#shared/platform/settings/pay-rule.ts';
import { anyDay, evaluate } from '#tests/support/agreement.ts';
import { SEEDED } from '#tests/support/property.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
/** Close together, so that a day often falls on a start. Some are before the first pay period. */
const day = anyDay('2024-12-01', 70);

function byDate<Dated extends { starts_on: string }>(item: fc.Arbitrary<Dated>, minLength = 0) {
  return fc
    .uniqueArray(item, { selector: ({ starts_on }) => starts_on, minLength, maxLength: 6 })
    .map((items) => items.toSorted((one, other) => one.starts_on.localeCompare(other.starts_on)));
}

test('the app and the server put a day in the same pay period', async () => {
  const anyChanges = byDate(fc.record({ starts_on: day, days: fc.constantFrom(7, 14) }));
  await fc.assert(
    fc.asyncProperty(day, anyChanges, async (date, changes) => {
      const onServer = await evaluate(
        company,
        `select jsonb_build_object('start', starts_on, 'end', ends_on)
         from private.pay_period_of($1::text::date, $2::text::jsonb)`,
        date,
        changes,
      );
      expect(payPeriodOf(date, changes)).toEqual(onServer);
    }),
    SEEDED,
  );
});

test('the app and the server choose the same pay rule for a day', async () => {
  const anyRule = fc.record({
    starts_on: day,
    rounding_minutes: fc.constantFrom(0, 6, 15, 60),
    deduct_breaks: fc.boolean(),
    workweek_start: fc.nat(6),
  });
  // Its triggers allow only one dated change at a time.
  await company.sql('alter table company_settings disable trigger user');
  await fc.assert(
    fc.asyncProperty(day, byDate(anyRule, 1), async (date, pay_rules) => {
      await company.sql(
        'update company_settings set pay_rules = $1::text::jsonb',
        JSON.stringify(pay_rules),
      );
      expect(ruleOn({ ...DEFAULT_PAY_RULE, pay_rules }, date)).toEqual(
        await evaluate(
          company,
          "to_jsonb(private.pay_rule_on($1::text::date)) - 'starts_on'",
          date,
        ),
      );
    }),
    SEEDED,
  );
});
