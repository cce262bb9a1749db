import { expect, test } from 'vitest';
import { DAY, Device } from '#tests/support/device.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const count = async (rows: string) => (await company.sql(`select from ${rows}`)).length;

test('what only grows is pruned, and a tablet that was away for two years loses and doubles nothing', async () => {
  await company.sandbox.database.runScript(`
    create schema cron;
    create table cron.job_run_details as select 1 as runid, now() as end_time, 'select private.call_function(1)' as command
    union all select 2, now(), 'select their_own_job()'`);
  const { person, ticket, tablet } = await technicianAt(company);
  const id = await tablet.addCard();
  await tablet.sync();
  await tablet.editCard(id, { notes: 'Applied, and its reply lost' });
  tablet.link.fail('reply lost');
  await tablet.sync();
  tablet.link.fail('no signal');
  await tablet.addCard({ notes: 'Never sent' });

  const spare = await Device.of(company, person);
  await spare.editCard(id, { notes: 'The last word' });
  await spare.sync();
  await company.editAssignment(ticket, { employeeId: 'E-102' });

  tablet.clock.offsetMs = 730 * DAY;
  await company.setTime(tablet.clock.now());
  await company.runSchedule();
  expect([
    await count('private.applied_operations'),
    await count('sync_removals where user_id is not null'),
    await count('devices'),
    await count('cron.job_run_details'),
  ]).toEqual([0, 0, 0, 1]);

  tablet.link.heal();
  expect(await tablet.sync()).toMatchObject({ unsent: 0, problem: null });
  expect(await company.cardsOf(person)).toMatchObject([
    { notes: 'The last word', flags: [] },
    { notes: 'Never sent' },
  ]);
  await tablet.call('sync.fetchOlder', { first_day: '2000-01-01' });
  expect((await tablet.cards()).map(({ notes }) => notes).sort()).toEqual([
    'Never sent',
    'The last word',
  ]);
  expect(await tablet.tickets()).toEqual([]);
  expect((await tablet.call('diagnostics.get')).text).not.toContain('Checksums differ');
});
