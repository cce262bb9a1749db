import { strict as assert } from 'node:assert';
import { rmSync } from 'node:fs';
import type { Company } from '#tests/support/company.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import { bundleClients, runClient } from './bundle.ts';
import { addPeople, replaceCards } from './history.ts';
import { measureIdle } from './idle.ts';
import type { Report } from './report.ts';

/** The same rows under the same policy, with the two columns that RxDB's plugin needs. */
const RXDB_TABLE = `
  create table rxdb_cards as select *, created_at as _modified, false as _deleted from time_cards order by txid, id;
  alter table rxdb_cards drop txid, add primary key (id), enable row level security;
  create index on rxdb_cards (_modified, id);
  grant select on rxdb_cards to authenticated;
  create policy read on rxdb_cards for select to authenticated
  using ((user_id = (select auth.uid()) and (select private.is_active())) or (select private.is_admin()));
  analyze rxdb_cards;
`;

export async function measureFirstSync(company: Company, report: Report, goesToMillion: boolean) {
  async function syncAll(name: string, cards: number, dataDir: string) {
    const result = await runClient<'slowestCallMs'>(name, company, dataDir);
    assert.equal(result.cards, cards, `${name} ended with ${result.cards} cards`);
    return result;
  }

  async function inFolder<Result>(work: (dataDir: string) => Promise<Result>) {
    const dataDir = scratchDir('first-sync');
    return work(dataDir).finally(() => rmSync(dataDir, { recursive: true }));
  }

  await bundleClients();
  await addPeople(company);
  await replaceCards(company, 100_000);
  await company.sandbox.database.runScript(RXDB_TABLE);
  await company.sandbox.database.connection.clearSchemaCache();
  const small = await report.medians(() =>
    inFolder(async (dataDir) => {
      const ours = await syncAll('portal', 100_000, dataDir);
      const bare = await syncAll('bare-inserts', 100_000, dataDir);
      const rxdb = await syncAll('rxdb', 100_000, dataDir);
      return { ...ours, bareMs: bare.ms, rxdbMs: rxdb.ms, rxdbMegabytes: rxdb.megabytes };
    }),
  );
  report.add('First sync of 100,000 cards', small.ms, 'ms');
  report.add('RxDB, the same cards', small.rxdbMs, 'ms');
  report.add('RxDB, peak memory', small.rxdbMegabytes, 'MB');
  report.add('First sync, speed against RxDB', small.rxdbMs / small.ms, 'x', { atLeast: 1.7 });
  report.add('First sync, time against bare inserts', small.ms / small.bareMs, 'x');
  report.add('First sync, peak memory', small.megabytes, 'MB', { atMost: 250 });
  report.add('First sync, longest stall', small.stallMs, 'ms');
  report.add('First sync, slowest read meanwhile', small.slowestCallMs, 'ms');

  const idle = await measureIdle(company, report);
  report.add('Idle sync, requests', idle.requests, 'requests', { atMost: 1 });
  report.add('Idle sync, bodies', idle.bytes, 'bytes', { atMost: 1024 });
  report.add('Idle sync, server time at 100,000 cards', idle.ms, 'ms');
  if (!goesToMillion) return;

  await replaceCards(company, 1_000_000);
  const large = await report.medians(() =>
    inFolder((dataDir) => syncAll('portal', 1_000_000, dataDir)),
  );
  report.add('First sync of 1,000,000 cards', large.ms, 'ms');
  report.add('First sync of 1,000,000, time against 100,000', large.ms / small.ms, 'x', {
    atMost: 12,
  });
  report.add('First sync of 1,000,000, peak memory', large.megabytes, 'MB');
  report.add('First sync of 1,000,000, longest stall', large.stallMs, 'ms');
  report.add(
    'First sync of 1,000,000, longest stall against 100,000',
    large.stallMs / small.stallMs,
    'x',
    { atMost: 2 },
  );
  // Ten times the rows. The margin is for noise.
  report.add(
    'Idle sync, server time at 1,000,000 against 100,000',
    (await measureIdle(company, report)).ms / idle.ms,
    'x',
    { atMost: 1.25 },
  );
}
