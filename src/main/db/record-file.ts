// One user's database for one backend, and its key. See docs/it/security.md.
import { createHash, randomBytes } from 'node:crypto';
import { existsSync, globSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { AppError } from '#shared/platform/errors.ts';
import type { Platform } from '../platform.ts';
import { encryptPlainFiles, filesOf, isPlain, SQLITE_FILES } from './encrypt.ts';
import { isUnreadable } from './faults.ts';
import { connect } from './open.ts';

export const KEY_PATTERN = /^[0-9a-f]{64}$/;

/** The database cannot be opened. It has been left untouched. */
export class Locked extends AppError {
  constructor(why: string) {
    super(
      'invalid',
      `${why} Nothing in them has been changed. Sign in with a connection, and the server's copy of the key opens them.`,
    );
  }
}

export function fingerprintOf(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}

export class RecordFile {
  readonly backendId: string;
  readonly userId: string;
  /** The user's tokens are stored under this name too. */
  readonly name: string;
  readonly path: string;
  private readonly platform: Platform;

  constructor(platform: Platform, backendId: string, userId: string) {
    this.platform = platform;
    this.backendId = backendId;
    this.userId = userId;
    this.name = `${backendId}-${userId}`;
    this.path = join(platform.dataDir, 'records', `${this.name}.sqlite`);
  }

  static all(platform: Platform): RecordFile[] {
    return globSync('*.sqlite', { cwd: join(platform.dataDir, 'records') })
      .sort()
      .flatMap((name) => {
        const [, backendId, userId] = /^([0-9a-f]{16})-([0-9a-f-]{36})\.sqlite$/.exec(name) ?? [];
        return backendId && userId ? new RecordFile(platform, backendId, userId) : [];
      });
  }

  get exists(): boolean {
    return existsSync(this.path);
  }

  /** Null if there is none, or the system can no longer read it. */
  async readKey(): Promise<string | null> {
    const key = await this.platform.secrets.read(this.keyName).catch(() => null);
    return key !== null && KEY_PATTERN.test(key) ? key : null;
  }

  saveKey(key: string): Promise<void> {
    return this.platform.secrets.write(this.keyName, key);
  }

  /** Returns the key, after encrypting any unencrypted files. A file that has a key never gets a new one. */
  async prepare(): Promise<string> {
    let key = await this.readKey();
    if (key === null) {
      if (this.exists && !isPlain(this.path))
        throw new Locked(
          'The key to the records on this device is missing, as it is when Windows has reset a profile.',
        );
      key = randomBytes(32).toString('hex');
      await this.saveKey(key);
    }
    encryptPlainFiles(this.path, key);
    if (this.exists && !isPlain(this.path) && !this.opensWith(key))
      throw new Locked('The records on this device do not open with their key.');
    return key;
  }

  opensWith(key: string): boolean {
    // Read-only, because closing it with the wrong key could discard its write-ahead log.
    const file = connect(this.path, key, { readonly: true });
    try {
      file.pragma('user_version');
      return true;
    } catch (error) {
      return !isUnreadable(error);
    } finally {
      file.close();
    }
  }

  /** Renames the files, so that a new database can be started. */
  setAside(): void {
    this.rename(`${this.path}.unopened-${this.platform.clock.now().getTime()}`);
  }

  async moveTo(other: RecordFile, key: string): Promise<void> {
    await other.saveKey(key);
    // Merges the write-ahead log, so that there is only one file to move.
    const file = connect(this.path, key);
    file.pragma('journal_mode = DELETE');
    file.close();
    this.rename(other.path);
    await this.erase();
  }

  /** The key is deleted last. A leftover key is harmless, but a leftover file with no key would lock its user out. */
  async erase(): Promise<void> {
    for (const file of filesOf(this.path).sort().reverse())
      if (!file.includes('.unopened-')) rmSync(file, { force: true });
    await this.platform.secrets.remove(this.name);
    await this.platform.secrets.remove(this.keyName);
  }

  private get keyName(): string {
    return `${this.name}-key`;
  }

  private rename(path: string): void {
    for (const suffix of SQLITE_FILES)
      if (existsSync(this.path + suffix)) renameSync(this.path + suffix, path + suffix);
  }
}

/** Encrypts every user's database, including those of signed-out users, which nothing else would open. */
export async function encryptAllRecords(platform: Platform): Promise<void> {
  for (const file of RecordFile.all(platform)) {
    try {
      if (filesOf(file.path).some(isPlain)) await file.prepare();
    } catch (error) {
      platform.log.error('Some records could not be encrypted', error);
    }
  }
}
