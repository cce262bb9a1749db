// The entry of the browser host: the same core on plain Node, for machines without Electron.
import { join } from 'node:path';
import { AppError } from '#shared/platform/errors.ts';
import { startBrowserHost } from './hosts/browser/start.ts';
import { readLaunchOptions } from './hosts/launch-options.ts';

try {
  const host = await startBrowserHost(
    readLaunchOptions(process.env),
    join(import.meta.dirname, '../renderer'),
  );

  // "disconnect" means that the launcher has died, even if it was killed with SIGKILL.
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) {
    process.once(event, () => void host.close().finally(() => process.exit()));
  }
  console.log(`Ready: ${host.url}`);
} catch (error) {
  console.error(error instanceof AppError ? error.message : error);
  process.exit(1);
}
