// Encrypts the files that version 0.1.0 left unencrypted. If the app is killed midway, each file is still whole.
import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { writeFileSync } from 'atomically';
import { seal } from '../encryption.ts';
import { isDamage } from './faults.ts';
import { connect } from './open.ts';

const PLAIN_HEADER = Buffer.from('SQLite format 3\0');
export const SQLITE_FILES = ['-wal', '-shm', ''];

export function isPlain(path: string): boolean {
  if (!existsSync(path)) return false;
  const header = Buffer.alloc(PLAIN_HEADER.length);
  withDescriptor(path, (descriptor) => readSync(descriptor, header));
  return header.equals(PLAIN_HEADER);
}

/** The database and the files beside it: its backup, damaged databases, and half-made copies. */
export function filesOf(path: string): string[] {
  const folder = dirname(path);
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isFile() && entry.name.startsWith(basename(path)))
    .map(({ name }) => join(folder, name));
}

/** A damaged database is left unencrypted, so that it can be rescued. */
export function encryptPlainFiles(path: string, key: string): void {
  for (const file of filesOf(path))
    if (/\.(encrypting|rescuing|backup\.new)[^/\\]*$/.test(file)) rmSync(file, { force: true });

  for (const file of [path, `${path}.rescued`, `${path}.backup`].filter(isPlain)) {
    try {
      encrypt(file, key);
    } catch (error) {
      if (!isDamage(error)) throw error;
      if (file !== path) sealAsItIs(file, key);
    }
  }
  for (const file of filesOf(path))
    if (/\.damaged-\d+$/.test(file) && isPlain(file)) sealAsItIs(file, key);
}

/** Works on a copy, which then replaces the original in one step. */
function encrypt(path: string, key: string): void {
  const copy = `${path}.encrypting`;
  try {
    // This merges the write-ahead log into the database, and deletes the log.
    run(path, 'journal_mode = DELETE');
    copyFileSync(path, copy);
    run(copy, 'journal_mode = OFF', `rekey = 'raw:${key}'`);
    withDescriptor(copy, fsyncSync);
    renameSync(copy, path);
  } finally {
    rmSync(copy, { force: true });
  }
}

/** Encrypts a file that SQLite cannot read as raw bytes. The database goes last, because it marks the job as done. */
function sealAsItIs(path: string, key: string): void {
  for (const file of SQLITE_FILES.map((suffix) => path + suffix).filter(existsSync)) {
    writeFileSync(`${file}.sealed`, seal(Buffer.from(key, 'hex'), readFileSync(file)));
    rmSync(file);
  }
}

function run(path: string, ...pragmas: string[]): void {
  const file = connect(path, null);
  try {
    for (const pragma of pragmas) file.pragma(pragma);
  } finally {
    file.close();
  }
}

function withDescriptor(path: string, work: (descriptor: number) => unknown): void {
  const descriptor = openSync(path, 'r+');
  try {
    work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
