import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { AppError } from '#shared/platform/errors.ts';
import { buildIfStale } from './launcher/build.ts';
import { ROOT, runCommand, runTool } from './launcher/command.ts';
import { obtainChromium, obtainPostgres } from './launcher/test-programs.ts';

const SUITES = ['unit', 'integration', 'e2e'];
const FEATURES = new Set(
  ['unit', 'integration']
    .flatMap((suite) => readdirSync(join(ROOT, 'tests', suite)))
    .filter((name) => !name.includes('.')),
);

await runCommand(async () => {
  const [only, ...parameters] = process.argv.slice(2);
  if (only === 'unit') return runTool('vitest', ['run', '--project', only, ...parameters]);
  if (only !== undefined && !SUITES.includes(only)) return testFeature(only, parameters);

  await buildIfStale();
  const programs = { POSTGRES_BIN: obtainPostgres() };
  if (only !== 'e2e') {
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

/** All of a feature's tests that need no browser. */
async function testFeature(feature: string, parameters: string[]): Promise<number> {
  const folders = ['unit', 'integration']
    .map((suite) => `tests/${suite}/${feature}/`)
    .filter((folder) => existsSync(join(ROOT, folder)));
  if (folders.length === 0)
    throw new AppError(
      'invalid',
      `Usage: npm test -- [${SUITES.join(' | ')}] [file filter]\n   or: npm test -- [${[...FEATURES].sort().join(' | ')}]`,
    );
  if (feature === 'hosts') await buildIfStale();
  return runTool('vitest', ['run', ...folders, ...parameters], { POSTGRES_BIN: obtainPostgres() });
}
