import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isPlain } from '#main/db/encrypt.ts';
import { connect } from '#main/db/open.ts';
import { unseal } from '#main/encryption.ts';
import { readHostKey } from '#main/hosts/browser/key-file.ts';

/** That of the folder's one user. */
export function databaseIn(dataDir: string) {
  const folder = join(dataDir, 'records');
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.sqlite'))!,
  );
}

export function keyIn(dataDir: string) {
  const secret = join(dataDir, 'secrets', `${basename(databaseIn(dataDir), '.sqlite')}-key`);
  return unseal(readHostKey(), readFileSync(secret))!.toString();
}

/** A connection of the test's own. */
export function openRecords(dataDir: string) {
  const path = databaseIn(dataDir);
  return connect(path, isPlain(path) ? null : keyIn(dataDir));
}

/** The files under `folder` that hold any of `texts`: as it is, in UTF-16, in base64 or in hexadecimal. */
export function filesHolding(folder: string, ...texts: (string | Buffer)[]) {
  const spellings = texts.flatMap((text) => {
    const bytes = Buffer.from(text);
    const inBase64 = [0, 1, 2].map((skip) => bytes.subarray(skip).toString('base64').slice(0, -4));
    return [bytes, Buffer.from(text.toString(), 'utf16le'), bytes.toString('hex'), ...inBase64];
  });
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter(
      (path) =>
        existsSync(path) && spellings.some((spelling) => readFileSync(path).includes(spelling)),
    );
}
