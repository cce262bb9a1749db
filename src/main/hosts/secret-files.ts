import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFile } from 'atomically';
import pLimit from 'p-limit';
import type { SecretStore } from '../platform.ts';

export interface Cipher {
  encrypt(text: string): Promise<Buffer>;
  decrypt(bytes: Buffer): Promise<string>;
}

/** One file for each secret, replaced atomically and readable by its owner alone. */
export function secretFiles(dataDir: string, cipher: Cipher): SecretStore {
  const pathOf = (name: string): string => join(dataDir, 'secrets', name);

  // Writes run in order. Otherwise a slow write could bring back a token that a sign-out has just removed.
  const inOrder = pLimit(1);

  return {
    async read(name) {
      try {
        return await cipher.decrypt(await readFile(pathOf(name)));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
        throw error;
      }
    },
    write: (name, value) =>
      inOrder(async () => writeFile(pathOf(name), await cipher.encrypt(value), { mode: 0o600 })),
    remove: (name) => inOrder(() => rm(pathOf(name), { force: true })),
  };
}
