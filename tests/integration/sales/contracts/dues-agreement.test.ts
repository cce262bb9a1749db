import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FREQUENT_ID, PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import { dueDates } from '#shared/sales/contracts/due-dates.ts';
import { anyDay, evaluate, slowRuns } from '#tests/support/agreement.ts';
import { register } from '#tests/support/cranes.ts';
import { addContract, addSchedule } from '#tests/support/planning.ts';
import { SEEDED } from '#tests/support/property.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const TODAY = '2026-01-12';

test('the app and the server count the same due dates', async () => {
  const anySeries = fc.record({
    first_due: fc.oneof(anyDay('2026-01-01', 800), anyDay('2028-01-28', 3)),
    every_months: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 120 })),
  });
  await fc.assert(
    fc.asyncProperty(anySeries, fc.integer({ min: 1, max: 30 }), async (series, count) => {
      const dates = dueDates(series, count);
      const onServer = await evaluate(
        company,
        'select jsonb_agg(day) from private.due_dates($1::text::date, $2::text::integer, $3::text::date) as day',
        series.first_due,
        series.every_months,
        dates.at(-1),
      );
      expect(dates).toEqual(onServer);
    }),
    SEEDED,
  );
});

const anySchedule = fc.record({
  template_id: fc.constantFrom(FREQUENT_ID, FREQUENT_ID, PERIODIC_ID),
  first_due: anyDay('2025-11-01', 200),
  every_months: fc.constantFrom(1, 1, 2, 3, 12),
  isForOneCrane: fc.boolean(),
  is_stopped: fc.constantFrom(false, false, false, true),
});
const anyContract = fc.record({
  starts_on: anyDay('2025-12-01', 120),
  ends_on: fc.option(anyDay('2026-04-01', 300), { freq: 2 }),
  lead_days: fc.constantFrom(0, 21, 60),
  schedules: fc.array(anySchedule, { minLength: 1, maxLength: 3 }),
  secondCrane: fc.constantFrom('active', 'active', 'idle', 'retired'),
});

/** In one statement, with the server's clock read from a setting. */
function runEveryDayOfTheYear(siteId: string) {
  return company.sql(`do $$ declare day date; begin
    create or replace function private.app_now() returns timestamptz language sql stable
    as 'select coalesce(nullif(current_setting(''test.now'', true), '''')::timestamptz, now())';
    for day in select generate_series('${TODAY}'::date, '2026-12-31', '1 day') loop
      perform set_config('test.now', day || ' 18:00Z', true);
      perform private.reconcile_site('${siteId}');
    end loop;
  end $$`);
}

test("a desk's forecast for the year is the dues that the server goes on to create", async () => {
  const desk = await deskAt(company);
  await fc.assert(
    fc.asyncProperty(anyContract, async ({ schedules, secondCrane, ...terms }) => {
      await company.setTime(new Date(`${TODAY}T18:00Z`));
      await company.sql('update schedules set is_stopped = true where not is_stopped');
      const { customer_id, site_id, cranes } = await register(desk, ['1', '2']);
      await desk.sync();
      await company.sql(
        'update equipment set service_state = $2 where id = $1',
        cranes[1],
        secondCrane,
      );
      const contract_id = await addContract(desk, customer_id, terms);
      for (const { isForOneCrane, ...schedule } of schedules)
        await addSchedule(desk, {
          ...schedule,
          contract_id,
          site_id,
          cranes: isForOneCrane ? [cranes[0]] : null,
        });
      expect(await desk.sync()).toMatchObject({ unsent: 0 });

      const { items } = await desk.call('dues.grid', {
        first_month: '2026-01',
        today: TODAY,
        site_id,
      });
      const forecast = items.flatMap(({ id, cells }) =>
        cells.flat().flatMap(({ state, date }) => (state === 'skipped' ? [] : `${id} ${date}`)),
      );

      await runEveryDayOfTheYear(site_id);
      const created = await company.sql(
        `select equipment_id || ' ' || due_on as due from dues
         where equipment_id in ($1, $2) and skip_reason is null and due_on < '2027-01-01'`,
        ...cranes,
      );
      expect(forecast.sort()).toEqual(created.map(({ due }) => due).sort());
    }),
    slowRuns(12),
  );
});
