// An admin's desk is updated to a release with two new columns on tickets, and three new tables.
import { strict as assert } from 'node:assert';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import type { Company } from '#tests/support/company.ts';
import { loadNextRelease } from '#tests/support/next-release/index.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import { openCore } from './core.ts';
import { addPeople, addTickets, replaceCards } from './history.ts';
import type { Report } from './report.ts';

export async function measureNewColumn(company: Company, report: Report) {
  await addPeople(company);
  await replaceCards(company, 100_000);
  await addTickets(company);

  let [bytes, filled] = [0, 0];
  async function counting(url: string, init: RequestInit) {
    const response = await fetch(url, init);
    const body = await response.clone().text();
    bytes += Buffer.byteLength(body);
    filled += body.match(/"PO-/g)?.length ?? 0;
    return response;
  }

  const dataDir = scratchDir('new-column');
  const before = await openCore(company, dataDir, { fetch: counting });
  await before.signIn(DEMO_ACCOUNTS.admin.email);
  await before.call('sync.now');
  await before.close();
  const firstSync = bytes;

  const next = await loadNextRelease();
  await company.upgrade(next);
  const after = await openCore(company, dataDir, { fetch: counting }, next.startCore);
  await after.call('sync.now');
  await after.close();
  assert.equal(filled, (await company.sql('select from service_tickets')).length);

  report.add('Bytes pulled by a first sync', firstSync / 1e6, 'MB');
  report.add(
    'Bytes pulled after a new column on tickets, against a first sync',
    (100 * (bytes - firstSync)) / firstSync,
    '%',
    { atMost: 5 },
  );
}
