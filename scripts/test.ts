import { AppError } from '../src/shared/errors.ts';
import { buildIfStale } from './launcher/build.ts';
import { runCommand, runTool } from './launcher/command.ts';
import { obtainChromium, obtainPostgres } from './launcher/test-programs.ts';

const SUITES = ['unit', 'integration', 'e2e'];

await runCommand(async () => {
  const [only, ...parameters] = process.argv.slice(2);
  if (only !== undefined && !SUITES.includes(only)) {
    throw new AppError('invalid', `Usage: npm test -- [${SUITES.join(' | ')}] [file filter]`);
  }
  if (only === 'unit') return runTool('vitest', ['run', '--project', only, ...parameters]);

  await buildIfStale();
  if (only !== 'e2e') {
    const selection = only === undefined ? [] : ['--project', only, ...parameters];
    const programs = { POSTGRES_BIN: obtainPostgres() };
    const exitCode = await runTool('vitest', ['run', ...selection], programs);
    // A failure ends the run, so that its report is the last thing in the log.
    if (exitCode !== 0 || only === 'integration') return exitCode;
  }
  const programs = { CHROMIUM_PATH: await obtainChromium() };
  return runTool('playwright', ['test', ...parameters], programs);
});
