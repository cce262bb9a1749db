import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { FREQUENT_ID } from '#shared/inspection/forms/shipped/index.ts';
import { runSchedules } from '#tests/support/planning.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const CRANES = 130;

async function addSite() {
  const id = randomUUID();
  await company.sandbox.database.runScript(`
    insert into customers (id, name) values ('${id}', '${id}');
    insert into sites (id, customer_id, name) values ('${id}', '${id}', 'Demo');
    insert into equipment (site_id, unit_number) select '${id}', number from generate_series(1, ${CRANES}) as number;
    insert into contracts (id, customer_id, name, starts_on, lead_days) values ('${id}', '${id}', 'Demo', '2027-01-01', 0);
    insert into schedules (id, contract_id, site_id, template_id, first_due, every_months)
    values ('${id}', '${id}', '${id}', '${FREQUENT_ID}', '2027-02-10', 1)`);
  return id;
}

const roundsAt = (site: string) =>
  company.sql(
    `select title, due_date::text, array(
       select unit_number from ticket_cranes join equipment on equipment.id = equipment_id
       where ticket_id = service_tickets.id order by position
     ) as cranes
     from service_tickets where site_id = $1 order by due_date`,
    site,
  );

test('runs in steps make the same tickets as one run, also for days that have passed', async () => {
  await company.setTime(new Date('2027-01-05T18:00Z'));
  const [whole, stepped] = [await addSite(), await addSite()];
  await company.setTime(new Date('2027-03-20T18:00Z'));
  await company.sql('select private.reconcile_site($1)', whole);

  expect(await runSchedules(company)).toBeGreaterThan(1);
  const rounds = await roundsAt(stepped);
  expect(rounds).toMatchObject([{ cranes: { length: CRANES } }, { cranes: { length: CRANES } }]);
  expect(rounds).toEqual(await roundsAt(whole));

  await company.sql("insert into equipment (site_id, unit_number) values ($1, 'New')", stepped);
  expect(await runSchedules(company)).toBe(1);
  expect(await roundsAt(stepped)).toEqual(rounds);
});

test('a change of terms makes only its first dues, and the next chores make the rest', async () => {
  await company.setTime(new Date('2027-01-05T18:00Z'));
  const site = await addSite();
  await company.runChores();
  await company.sql("update schedules set first_due = '2027-01-05' where id = $1", site);
  await company.sql('update contracts set lead_days = 90 where id = $1', site);
  const dues = async () =>
    (await company.sql('select from dues where schedule_id = $1', site)).length;
  expect(await dues()).toBeLessThan(4 * CRANES);

  await company.runSchedule();
  expect(await dues()).toBe(4 * CRANES);
});
