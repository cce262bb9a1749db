import { hostname } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import Conf from 'conf';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Platform } from '#main/platform.ts';
import { openLogFile } from '../log-file.ts';
import { secretFiles } from '../secret-files.ts';
import { systemClock } from '../system-clock.ts';
import { cipherWith, readHostKey, sealPlainSecrets } from './key-file.ts';

export function nodePlatform(dataDir: string): Platform {
  // Given a long sync and plenty of memory, Node would grow its heaps by over 100 MB.
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=50');
  const key = readHostKey();
  sealPlainSecrets(dataDir, key);
  const cipher = cipherWith(key);

  return {
    version: manifest.version,
    description: `In a browser, Node ${process.versions.node}, ${process.platform} ${process.arch}`,
    computerName: hostname(),
    dataDir,
    secrets: secretFiles(dataDir, cipher),
    settings: new Conf({ cwd: dataDir, configName: 'settings', clearInvalidConfig: true }),
    clock: systemClock,
    random: Math.random,
    log: openLogFile(dataDir, cipher),
    position: () => Promise.resolve(null),
    // A page in a browser shows the change itself.
    notify: () => {},
    fetch,
  };
}
