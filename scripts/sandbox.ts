import { join } from 'node:path';
import { startSandbox } from '#sandbox/sandbox.ts';
import { onStop, runCommand } from './launcher/command.ts';
import { readCount, readDataDir, readFlags, readPort } from './launcher/flags.ts';

const DEFAULT_PORT = 54321;

await runCommand(async () => {
  const flags = readFlags(
    {
      port: { type: 'string' },
      data: { type: 'string' },
      postgres: { type: 'string' },
      years: { type: 'string' },
      empty: { type: 'boolean' },
      'confirm-email': { type: 'boolean' },
    },
    'npm run sandbox -- [--port N] [--data DIR] [--postgres URL] [--years N | --empty] [--confirm-email]',
  );
  const dataDir = join(readDataDir(flags.data), 'sandbox');
  const port = readPort(flags.port, DEFAULT_PORT);

  const sandbox = await startSandbox({
    dataDir,
    port,
    postgresUrl: flags.postgres,
    isEmpty: flags.empty,
    hasCranes: !flags.empty,
    generatedYears: flags.years === undefined ? undefined : readCount('years', flags.years, 1),
    confirmsEmail: flags['confirm-email'],
  });
  onStop(() => sandbox.close());

  const { baseUrl, realm } = sandbox.quickbase.access;
  console.log(
    `QuickBase simulator: ${baseUrl} realm=${realm} (token in ${join(dataDir, 'secrets.json')})`,
  );
  console.log(`Sandbox: ${sandbox.url} key=${sandbox.secrets.publishableKey}`);
  return new Promise<number>(() => {});
});
