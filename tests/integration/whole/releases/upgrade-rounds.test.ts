// Dues and their tickets as 0.2.0 stored them, when it marked as Skipped what no contract asked for.
import { expect, onTestFinished, test } from 'vitest';
import { FREQUENT_ID } from '#shared/inspection/forms/shipped/index.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Company } from '#tests/support/company.ts';
import { Device } from '#tests/support/device.ts';
import { loadRelease } from '#tests/support/release.ts';

const release = await loadRelease('a58f2b5');

test(
  "what was skipped by itself is due again or withdrawn, and a person's skip and plan stay",
  { timeout: 240_000 },
  async () => {
    const company = await new Company(release).start();
    onTestFinished(() => company.close());
    const person = await company.hire();
    const today = new Date().toISOString().slice(0, 10);
    const [due_on, planned] = [shiftDate(today, 3), shiftDate(today, 9)];
    const [restarted, stopped] = [crypto.randomUUID(), crypto.randomUUID()];
    for (const id of [restarted, stopped])
      await company.sandbox.database.runScript(`
      insert into customers (id, name) values ('${id}', '${id}');
      insert into sites (id, customer_id, name) values ('${id}', '${id}', 'Demo');
      insert into equipment (site_id, unit_number) values ('${id}', '1'), ('${id}', '2');
      insert into contracts (id, customer_id, name, starts_on, lead_days) values ('${id}', '${id}', 'Demo', '2026-01-01', 5);
      insert into schedules (id, contract_id, site_id, template_id, first_due, every_months)
      values ('${id}', '${id}', '${id}', '${FREQUENT_ID}', '${due_on}', 12);
      update service_tickets set assigned_to = '${person.id}', due_date = '${planned}' where site_id = '${id}';
      select private.set_skip(dues.id, 'Plant shut', 'Demo Admin') from dues join equipment on equipment.id = equipment_id
      where schedule_id = '${id}' and unit_number = '2';
      update schedules set is_stopped = true where id = '${id}'`);
    await company.sql('update schedules set is_stopped = false where id = $1', restarted);
    const old = await release.Device.of(company, DEMO_ACCOUNTS.admin);

    await company.upgrade();
    await company.runChores();
    const desk = await Device.updateOf(old);
    await desk.sync();
    async function statesAt(site_id: string) {
      const { items } = await desk.call('dues.grid', {
        first_month: due_on.slice(0, 7),
        today,
        site_id,
      });
      return items.map(({ cells }) => cells[1].map(({ state }) => state));
    }
    expect(await statesAt(restarted)).toEqual([['scheduled'], ['skipped']]);
    expect(await statesAt(stopped)).toEqual([[], ['skipped']]);
    expect(
      await company.sql(
        'select site_id, due_date::text, is_withdrawn from service_tickets where assigned_to = $1 order by 3',
        person.id,
      ),
    ).toEqual([
      { site_id: restarted, due_date: planned, is_withdrawn: false },
      { site_id: stopped, due_date: planned, is_withdrawn: true },
    ]);
    expect(await desk.call('dispatch.cancellations')).toHaveLength(1);
  },
);
