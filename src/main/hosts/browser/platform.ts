import { hostname } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import Conf from 'conf';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Platform } from '../../platform.ts';
import { openLogFile } from '../log-file.ts';
import { secretFiles, type Cipher } from '../secret-files.ts';
import { systemClock } from '../system-clock.ts';

// Plain Node has no key store. Here the files' permissions are all that guards a token.
const unencrypted: Cipher = {
  encrypt: (text) => Promise.resolve(Buffer.from(text)),
  decrypt: (bytes) => Promise.resolve(bytes.toString()),
};

export function nodePlatform(dataDir: string): Platform {
  // Given a long sync and plenty of memory, Node would grow its young heap by over 100 MB.
  setFlagsFromString('--semi-space-growth-factor=1');
  return {
    version: manifest.version,
    description: `In a browser, Node ${process.versions.node}, ${process.platform} ${process.arch}`,
    computerName: hostname(),
    dataDir,
    secrets: secretFiles(dataDir, unencrypted),
    settings: new Conf({ cwd: dataDir, configName: 'settings', clearInvalidConfig: true }),
    clock: systemClock,
    random: Math.random,
    log: openLogFile(dataDir),
    position: () => Promise.resolve(null),
    // A page in a browser shows the change itself.
    notify: () => {},
    fetch,
  };
}
