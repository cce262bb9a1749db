import { AppError } from '#shared/platform/errors.ts';
import { buildIfStale } from './launcher/build.ts';
import { runCommand, runScript } from './launcher/command.ts';
import { readCount, readFlags } from './launcher/flags.ts';
import { obtainChromium, obtainPostgres } from './launcher/test-programs.ts';

const GROUPS = [
  'sync',
  'million',
  'column',
  'screens',
  'cranes',
  'planning',
  'money',
  'age',
  'due',
  'report',
  'fleet',
];
const USAGE = `npm run bench -- [--json] [--runs N] [--only ${GROUPS.join('|')}]`;

await runCommand(async () => {
  const flags = readFlags(
    {
      json: { type: 'boolean' },
      runs: { type: 'string' },
      only: { type: 'string', multiple: true },
    },
    USAGE,
  );
  const plan = {
    groups: flags.only ?? GROUPS,
    runs: readCount('runs', flags.runs, 3),
    printsJson: flags.json === true,
  };
  if (plan.runs === 0 || !plan.groups.every((group) => GROUPS.includes(group)))
    throw new AppError('invalid', `Usage: ${USAGE}`);

  await buildIfStale();
  return runScript('bench/main.ts', [JSON.stringify(plan)], {
    POSTGRES_BIN: obtainPostgres(),
    CHROMIUM_PATH: await obtainChromium(),
  });
});
