import { AppError } from '#shared/platform/errors.ts';
import { runCommand, runScript, runTool } from './launcher/command.ts';
import { readCount, readFlags } from './launcher/flags.ts';
import { obtainPostgres } from './launcher/test-programs.ts';

const USAGE =
  'npm run simulate -- [--seed FIRST] [--seeds COUNT] [--steps N] [--only faults|year] [--trace]';

await runCommand(async () => {
  const flags = readFlags(
    {
      seed: { type: 'string' },
      seeds: { type: 'string' },
      steps: { type: 'string' },
      only: { type: 'string' },
      trace: { type: 'boolean' },
    },
    USAGE,
  );
  if (![undefined, 'faults', 'year'].includes(flags.only))
    throw new AppError('invalid', `Usage: ${USAGE}`);
  const plan = {
    first: readCount('seed', flags.seed, 1),
    count: readCount('seeds', flags.seeds, flags.seed === undefined ? 10 : 1),
    steps: readCount('steps', flags.steps, 200),
    printsTrace: flags.trace === true,
  };
  const programs = { POSTGRES_BIN: obtainPostgres() };
  const year = { ...programs, YEAR_PLAN: JSON.stringify({ ...plan, lastDay: '2032-01-01' }) };
  const exitCodes = [];
  if (flags.only !== 'year')
    exitCodes.push(await runScript('tests/simulation/main.ts', [JSON.stringify(plan)], programs));
  if (flags.only !== 'faults')
    exitCodes.push(
      await runTool('vitest', ['run', '--reporter', 'verbose', 'whole/year.test.ts'], year),
    );
  return Math.max(...exitCodes);
});
