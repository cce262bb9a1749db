import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { daysOffOf } from '#shared/pay/leave/days-off.ts';
import { leaveKindSchema } from '#shared/pay/time-cards/kinds.ts';
import { anyDay, slowRuns } from '#tests/support/agreement.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const day = anyDay('2030-01-01', 6);
const minutes = fc.constantFrom(0, 240, 480);
const eachDayOnce = { selector: (row: { day: string }) => row.day, maxLength: 5 };

test('the app and the server give a person the same days off', async () => {
  const { id: user_id } = await company.hire();
  const anyFacts = fc.record({
    entered: fc.uniqueArray(
      fc.record({ day, minutes, kind: fc.constantFrom(...leaveKindSchema.options) }),
      eachDayOnce,
    ),
    holidays: fc.uniqueArray(fc.record({ day, minutes, is_void: fc.boolean() }), eachDayOnce),
    employments: fc.array(
      fc.record({ first_day: day, last_day: fc.option(day), gets_holidays: fc.boolean() }),
      { maxLength: 2 },
    ),
  });

  await fc.assert(
    fc.asyncProperty(anyFacts, async (facts) => {
      await company.sandbox.database.runScript(
        'delete from absences; delete from leave_days; delete from holidays; delete from employments',
      );
      const tables = {
        leave_days: facts.entered,
        holidays: facts.holidays,
        employments: facts.employments,
      };
      for (const [table, rows] of Object.entries(tables))
        for (const row of rows)
          await company.sql(
            `select private.insert_row('${table}', gen_random_uuid(), $1::text::jsonb)`,
            JSON.stringify({ ...row, user_id, name: 'Demo', workweek_start: 3 }),
          );
      expect(
        daysOffOf(user_id, facts as never).map(({ day, kind, minutes }) => ({
          day,
          kind,
          minutes,
        })),
      ).toEqual(
        await company.sql(
          "select day::text, kind, minutes from private.days_off($1, '2030-01-01', '2030-01-31') order by day",
          user_id,
        ),
      );
    }),
    slowRuns(100),
  );
});
