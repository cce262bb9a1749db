// See docs/performance.md.
import { Company } from '../tests/support/company.ts';
import { startPostgres } from '../tests/support/postgres-server.ts';
import { makeScratchRoot } from '../tests/support/scratch.ts';
import { measureFirstSync } from './first-sync.ts';
import { measureFleet } from './fleet.ts';
import { Report } from './report.ts';
import { measureScreens } from './screens.ts';

const { groups, runs, printsJson } = JSON.parse(process.argv[2]);
const report = new Report(runs);
const removeScratch = makeScratchRoot();

async function withCompany(measure: (company: Company) => Promise<void>) {
  const postgres = await startPostgres('jit=off');
  const company = await new Company().start({ postgresUrl: postgres.url });
  try {
    await measure(company);
    await company.close();
  } catch (error) {
    // Now, or stopping the server would bury it under the errors of open connections.
    console.error(error);
    throw error;
  } finally {
    await postgres.stop();
  }
}

try {
  if (groups.includes('sync') || groups.includes('million'))
    await withCompany((company) => measureFirstSync(company, report, groups.includes('million')));
  if (groups.includes('screens')) await withCompany((company) => measureScreens(company, report));
  if (groups.includes('fleet')) await withCompany((company) => measureFleet(company, report));
} finally {
  await removeScratch();
}

if (printsJson) console.log(JSON.stringify(report.results));
