import { expect, onTestFinished, test } from 'vitest';
import { Company } from '#tests/support/company.ts';
import { HOUR } from '#tests/support/device.ts';
import { deskAt } from '#tests/support/use-company.ts';

async function start(options?: Parameters<Company['start']>[0]) {
  const company = await new Company().start(options);
  onTestFinished(() => company.close());
  await company.sql('update chores set due_at = now()');
  const desk = await deskAt(company);
  const problems = async () => {
    await desk.sync();
    return desk.call('overview.choreProblems');
  };
  const count = async (rows: string) => (await company.sql(`select from ${rows}`)).length;
  return { company, desk, problems, count };
}

const addOldRemovals = (company: Company, count: number) =>
  company.sql(`
    insert into sync_removals (table_name, row_id, created_at)
    select 'old', gen_random_uuid(), now() - interval '91 days' from generate_series(1, ${count})`);

/** A chore that takes its turn before the others. */
const defineChore = (company: Company, body: string) =>
  company.sandbox.database.runScript(`
    create or replace function private.a_chore() returns boolean language plpgsql as $$ begin ${body} end $$;
    insert into chores (id, name, title) values (gen_random_uuid(), 'a_chore', 'Sweeping') on conflict do nothing`);

test.each([
  { body: "raise 'No broom';", cause: 'No broom' },
  { body: 'perform pg_sleep(600);', cause: 'canceling statement due to statement timeout' },
])('a chore that fails with "$cause" is shown, and stops nothing else', async ({ body, cause }) => {
  const { company, problems, count } = await start({ statementLimitMs: 4000 });
  await defineChore(company, body);
  await addOldRemovals(company, 1);

  const ticket = await company.assign({ employeeId: 'E-101' });
  expect(await company.ticket(ticket)).toMatchObject({ ticket_number: ticket.number });
  expect(await count("sync_removals where table_name = 'old'")).toBe(0);
  expect(await problems()).toEqual([expect.stringMatching(`^Sweeping is failing: .*${cause}$`)]);

  await defineChore(company, 'return false;');
  await company.runSchedule();
  expect(await problems()).toEqual([]);
});

test('the chores run even when the QuickBase sync cannot', async () => {
  const { company, count } = await start();
  await addOldRemovals(company, 1);
  await company.sql('drop function public.quickbase_agenda');
  await expect(company.runSchedule()).rejects.toThrow('quickbase_agenda');
  expect(await count("sync_removals where table_name = 'old'")).toBe(0);
});

test('a backlog is worked off in bounded steps, and rows that must stay do not hold it up', async () => {
  const { company, count } = await start();
  await addOldRemovals(company, 12_000);
  await company.sql(`
    insert into private.applied_operations (user_id, id, device_id, kind, applied_at)
    select gen_random_uuid(), gen_random_uuid(), gen_random_uuid(), kind, now() - age::interval
    from (values ('must.stay', '200 days'), ('time_card.create', '100 days')) as kinds (kind, age),
      generate_series(1, 6000)`);

  expect(await company.sql("select portal_run_chore('prune_removals') as more")).toEqual([
    { more: true },
  ]);
  expect(await count("sync_removals where table_name = 'old'")).toBe(7000);

  await company.runChores();
  expect(await count("sync_removals where table_name = 'old'")).toBe(0);
  expect(
    await company.sql('select kind, count(*)::integer from private.applied_operations group by 1'),
  ).toEqual([{ kind: 'must.stay', count: 6000 }]);
});

test('the order of changes is kept for as long as devices replay them', async () => {
  const { company } = await start();
  await company.sql(`
    insert into private.latest_operations (record_id, user_id, operation_id, arrived_at)
    select gen_random_uuid(), gen_random_uuid(), gen_random_uuid(), now() - days * interval '1 day'
    from unnest(array[34, 36]) as days`);
  await company.runChores();
  expect(
    await company.sql(
      'select extract(day from now() - arrived_at)::integer as days from private.latest_operations',
    ),
  ).toEqual([{ days: 34 }]);
});

test('quiet chores give devices nothing to pull within the hour', async () => {
  const { company } = await start();
  await company.runChores();
  const versions = () => company.sql('select name, version from chores order by name');
  const before = await versions();
  await company.runChores();
  expect(await versions()).toEqual(before);
});

test('the overview says when the schedule has stopped, but not because the desk is offline', async () => {
  const { company, desk, problems } = await start();
  await company.runChores();
  expect(await problems()).toEqual([]);

  desk.clock.offsetMs = 4.5 * HOUR;
  expect(await desk.call('overview.choreProblems')).toEqual([]);

  await company.setTime(desk.clock.now());
  expect(await problems()).toContain('Making contract tickets is 3 hours behind.');
  await company.runSchedule();
  expect(await problems()).toEqual([]);
});
