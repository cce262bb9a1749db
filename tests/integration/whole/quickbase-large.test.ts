import { expect, test } from 'vitest';
import { useCompany } from '#tests/support/use-company.ts';

type Run = { status: string; records_synced: number; errors_count: number };

const company = useCompany();

test(
  '20,000 assignments arrive through short pages and 429s, a share for each call, and are then left alone',
  { timeout: 300_000 },
  async () => {
    const { behaviour } = company.sandbox.quickbase;
    company.office.save(
      'assignments',
      Array.from({ length: 20_000 }, (_, index) => ({
        number: `L-${index}`,
        title: 'Bulk',
        employeeId: 'E-102',
        job: 1,
      })),
    );
    Object.assign(behaviour, { longestPage: 430, waitHeader: 'x-ratelimit-reset' });
    let requests = 0;
    behaviour.rateLimit.admit = () => (++requests % 7 === 0 ? 50 : 0);

    await company.sql('delete from private.quickbase_reads');
    const synced = [0];
    let run;
    do {
      run = (await company.sandbox.runFunction('sync-quickbase-assignments')) as Run;
      synced.push(run.records_synced);
    } while (run.status === 'running');

    expect(run).toMatchObject({ status: 'completed', records_synced: 20_000, errors_count: 0 });
    expect(
      Math.max(...synced.slice(1).map((total, call) => total - synced[call])),
    ).toBeLessThanOrEqual(5500);
    const state =
      "select count(*)::integer as tickets, sum(version)::integer as versions from service_tickets where title = 'Bulk'";
    expect(await company.sql(state)).toEqual([{ tickets: 20_000, versions: 20_000 }]);

    // Also when every record is read again, as after a change of the mapping.
    await company.sql('delete from private.quickbase_positions');
    expect(await company.syncQuickBase()).toMatchObject({ status: 'completed', records_synced: 0 });
    expect(await company.sql(state)).toEqual([{ tickets: 20_000, versions: 20_000 }]);
  },
);

test(
  'a run that takes several calls to send gets past rejected rows, and overwrites no edit made between them',
  { timeout: 300_000 },
  async () => {
    const { behaviour } = company.sandbox.quickbase;
    behaviour.rateLimit.admit = () => 0;
    await company.sql(`
      update service_tickets set title = 'Rejected'
      where id in (select id from service_tickets where title = 'Bulk' order by id limit 5200)`);
    const [last] = await company.sql(`
      update service_tickets set title = 'Ours'
      where id = (select id from service_tickets where title = 'Bulk' order by id desc limit 1)
      returning id, quickbase_record_id as "recordId"`);
    behaviour.refuseRow = (_table, row) =>
      JSON.stringify(row).includes('Rejected') ? 'No.' : undefined;

    let run;
    do run = (await company.sandbox.runFunction('sync-quickbase-assignments')) as Run;
    while (run.errors_count === 0 && run.status === 'running');
    expect(run.status).toBe('running');
    company.office.save('assignments', [{ recordId: last.recordId as number, title: 'Theirs' }]);

    expect(await company.syncQuickBase()).toMatchObject({
      status: 'completed',
      errors_count: 5200,
    });
    expect(await company.sql('select row_id, kept_label, lost_label from clashes')).toEqual([
      { row_id: last.id, kept_label: 'Theirs', lost_label: 'Ours' },
    ]);
  },
);
