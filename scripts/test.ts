import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { AppError } from '#shared/platform/errors.ts';
import { buildIfStale } from './launcher/build.ts';
import { ROOT, runCommand, runTool } from './launcher/command.ts';
import { obtainProgram } from './launcher/programs.ts';
import { obtainChromium, obtainPostgres } from './launcher/test-programs.ts';

const SUITES = ['unit', 'integration', 'e2e'];
/** Each area's folder of tests that need no browser, and each feature's. */
const FOLDERS = globSync('tests/{unit,integration}/{*,*/*}', { cwd: ROOT }).filter(
  (path) => !basename(path).includes('.'),
);

await runCommand(async () => {
  const [only, ...parameters] = process.argv.slice(2);
  if (only === 'unit') return runTool('vitest', ['run', '--project', only, ...parameters]);
  if (only !== undefined && !SUITES.includes(only)) return testFeature(only, parameters);

  await buildIfStale();
  const programs = { POSTGRES_BIN: obtainPostgres() };
  if (only !== 'e2e') {
    // Fetched now, because that can take longer than a test may.
    obtainProgram('deno');
    const selection = only === undefined ? [] : ['--project', only, ...parameters];
    const exitCode = await runTool('vitest', ['run', ...selection], programs);
    // A failure ends the run, so that its report is the last thing in the log.
    if (exitCode !== 0 || only === 'integration') return exitCode;
  }
  return runTool('playwright', ['test', ...parameters], {
    ...programs,
    CHROMIUM_PATH: await obtainChromium(),
  });
});

async function testFeature(feature: string, parameters: string[]): Promise<number> {
  const folders = FOLDERS.filter((path) => basename(path) === feature).map((path) => `${path}/`);
  if (folders.length === 0) {
    const names = [...new Set(FOLDERS.map((path) => basename(path)))].sort();
    throw new AppError(
      'invalid',
      `Usage: npm test -- [${SUITES.join(' | ')}] [file filter]\n   or: npm test -- [${names.join(' | ')}]`,
    );
  }
  if (feature === 'hosts' || feature === 'platform') {
    await buildIfStale();
    obtainProgram('deno');
  }
  return runTool('vitest', ['run', ...folders, ...parameters], { POSTGRES_BIN: obtainPostgres() });
}
