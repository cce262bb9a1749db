// `npm run simulate` sets YEAR_PLAN, to run more seeds and whole years.
import { onTestFinished, test } from 'vitest';
import { checkPlanning } from '#tests/simulation/year/planning-checks.ts';
import { addCustomers, PLANNING_STEPS } from '#tests/simulation/year/planning-steps.ts';
import { Year } from '#tests/simulation/year/year.ts';
import { Company } from '#tests/support/company.ts';

const {
  first = 1,
  count = 2,
  lastDay = '2031-05-01',
  printsTrace = false,
} = JSON.parse(process.env.YEAR_PLAN ?? '{}');
const STEPS = Object.entries(PLANNING_STEPS).flatMap(([name, [weight, step]]) =>
  Array.from({ length: weight }, () => ({ name, step })),
);

test.for(Array.from({ length: count }, (_, index) => first + index))(
  'seed %i of the year',
  { timeout: 600_000 },
  async (seed) => {
    const company = await new Company().start();
    onTestFinished(() => company.close());
    const year = new Year(company, seed);
    const { random } = year;
    if (printsTrace) onTestFinished(() => console.log(year.trace.join('\n')));
    await year.begin();
    await addCustomers(year);
    await year.syncAll();

    while (year.today < lastDay) {
      if (random.chance(0.6)) await year.passDays(1 + random.below(10));
      const device = random.pick(year.devices)!;
      if (!year.offline.delete(device) && random.chance(0.3)) year.offline.add(device);

      const [{ name, step }, desk] = [random.pick(STEPS)!, random.pick(year.desks)!];
      const isOffline = year.offline.has(desk) ? ', offline' : '';
      year.trace.push(`${year.today} ${name} (desk ${year.desks.indexOf(desk) + 1}${isOffline})`);
      await year.attempt(step(year, desk));
      await year.syncAll();
      const online = random.pick(year.desks.filter((one) => !year.offline.has(one)));
      if (online) await checkPlanning(year, online);
    }
    year.offline.clear();
    await year.syncAll();
    for (const desk of year.desks) await checkPlanning(year, desk);
  },
);
