import { existsSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { format } from 'node:util';
import { writeFileSync } from 'atomically';
import electronLog from 'electron-log/node.js';
import pLimit from 'p-limit';
import type { Log } from '../platform.ts';
import type { Cipher } from './secret-files.ts';

const MAX_LOG_BYTES = 2 * 1024 * 1024;
const FILES = ['main.old.log', 'main.log'];
const SEALED = ' sealed:';

/** Writes logs/main.log. When that is full it becomes main.old.log, and a new one begins. */
export function openLogFile(dataDir: string, cipher: Cipher): Log {
  const folder = join(dataDir, 'logs');
  dropUnsealedLogs(folder);
  const log = electronLog.create({ logId: dataDir });
  log.transports.console.level = false;
  log.transports.file.maxSize = MAX_LOG_BYTES;
  log.transports.file.resolvePathFn = () => join(folder, 'main.log');

  const inOrder = pLimit(1);
  const writer =
    (level: 'info' | 'warn' | 'error') =>
    (headline: string, detail?: unknown): void => {
      if (detail === undefined) return log[level](headline);
      void inOrder(async () => {
        const sealed = await cipher.encrypt(format('%s', detail)).catch(() => Buffer.alloc(0));
        log[level](headline + SEALED + sealed.toString('base64'));
      });
    };

  async function unsealed(line: string, withDetails: boolean): Promise<string> {
    const [headline = '', sealed] = line.split(SEALED);
    if (sealed === undefined || !withDetails) return headline;
    return `${headline}: ${await cipher.decrypt(Buffer.from(sealed, 'base64')).catch(() => '(unreadable)')}`;
  }

  return {
    info: writer('info'),
    warn: writer('warn'),
    error: writer('error'),
    read: ({ withDetails }) =>
      inOrder(async () => {
        const parts = await Promise.all(
          FILES.map((name) => readFile(join(folder, name), 'utf8').catch(() => '')),
        );
        const lines = parts.join('').split(/\r?\n/);
        return (await Promise.all(lines.map((line) => unsealed(line, withDetails)))).join('\n');
      }),
  };
}

/** Version 0.1.0 wrote its logs unencrypted. */
function dropUnsealedLogs(folder: string): void {
  const note = join(folder, 'README.txt');
  if (existsSync(note)) return;
  for (const name of FILES) rmSync(join(folder, name), { force: true });
  writeFileSync(note, 'Details are encrypted. To read them, sign in and use Save diagnostics.\n');
}
