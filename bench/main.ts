// See docs/developer/performance.md.
import { tmpdir } from 'node:os';
import { Company } from '#tests/support/company.ts';
import { startPostgres } from '#tests/support/postgres-server.ts';
import { makeScratchRoot } from '#tests/support/scratch.ts';
import { measureAge } from './age.ts';
import { measureCraneReport } from './crane-report.ts';
import { measureCranes, prepareRegister } from './cranes.ts';
import { measureDueDay } from './due-day.ts';
import { measureFirstSync } from './first-sync.ts';
import { measureFleet } from './fleet.ts';
import { MONEY_READS, prepareBooks } from './money.ts';
import { measureNewColumn } from './new-column.ts';
import { PLANNING_READS, prepareYears } from './planning.ts';
import { Report } from './report.ts';
import { measureScreens, prepareDevice } from './screens.ts';
import { compareYears } from './years.ts';

const { groups, runs, printsJson } = JSON.parse(process.argv[2]);
const report = new Report(runs);
// On the real disk, and with Postgres's own settings.
const removeScratch = makeScratchRoot(tmpdir());
const postgres = await startPostgres(['jit=off']);

async function withCompany<Result>(measure: (company: Company) => Promise<Result>) {
  const company = await new Company().start();
  return measure(company).finally(() => company.close());
}

try {
  if (groups.includes('sync') || groups.includes('million'))
    await withCompany((company) => measureFirstSync(company, report, groups.includes('million')));
  if (groups.includes('column')) await withCompany((company) => measureNewColumn(company, report));
  if (groups.includes('screens')) {
    const small = await withCompany((company) => prepareDevice(company, 10_000));
    await measureScreens(
      small,
      await withCompany((company) => prepareDevice(company, 100_000, report)),
      report,
    );
  }
  if (groups.includes('cranes')) {
    const small = await withCompany((company) => prepareRegister(company, 1000));
    await measureCranes(
      small,
      await withCompany((company) => prepareRegister(company, 10_000)),
      report,
    );
  }
  for (const [group, prepare, reads] of [
    ['planning', prepareYears, PLANNING_READS],
    ['money', prepareBooks, MONEY_READS],
  ] as const) {
    if (!groups.includes(group)) continue;
    const short = await withCompany((company) => prepare(company, 1));
    await compareYears(reads, short, await withCompany((company) => prepare(company, 10)), report);
  }
  if (groups.includes('age')) await measureAge(withCompany, report);
  if (groups.includes('due')) await withCompany((company) => measureDueDay(company, report));
  if (groups.includes('report'))
    await withCompany((company) => measureCraneReport(company, report));
  if (groups.includes('fleet')) await withCompany((company) => measureFleet(company, report));
} finally {
  await postgres.stop();
  await removeScratch();
}

if (printsJson) console.log(JSON.stringify(report.results));
