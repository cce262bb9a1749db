// Plain Node has no key store. A key in the user's own folder, away from the data, stands in for one.
import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, globSync, linkSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { parseJson } from '#shared/platform/json.ts';
import { seal, unseal } from '#main/encryption.ts';
import type { Cipher } from '../secret-files.ts';

export function readHostKey(): Buffer {
  const path =
    process.env.PORTAL_KEY_FILE ?? join(homedir(), '.field-service-portal', 'browser-host.key');
  if (!existsSync(path)) createKeyFile(path);
  return Buffer.from(readFileSync(path, 'utf8').trim(), 'hex');
}

/** Uses a hard link, which fails if another process created the key at the same moment. */
function createKeyFile(path: string): void {
  const fresh = `${path}.${randomUUID()}`;
  writeFileSync(fresh, randomBytes(32).toString('hex'), { mode: 0o600 });
  try {
    linkSync(fresh, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(fresh);
  }
}

export function cipherWith(key: Buffer): Cipher {
  return {
    encrypt: (text) => Promise.resolve(seal(key, text)),
    decrypt(bytes) {
      const plain = unseal(key, bytes);
      return plain
        ? Promise.resolve(plain.toString())
        : Promise.reject(new Error('It was sealed with another key.'));
    },
  };
}

/** Version 0.1.0 kept its tokens as plain JSON. */
export function sealPlainSecrets(dataDir: string, key: Buffer): void {
  for (const name of globSync('secrets/*', { cwd: dataDir })) {
    const path = join(dataDir, name);
    const text = readFileSync(path, 'utf8');
    if (parseJson(text) !== undefined) writeFileSync(path, seal(key, text), { mode: 0o600 });
  }
}
