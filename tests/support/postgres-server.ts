import { execFileSync } from 'node:child_process';
import { appendFileSync, chownSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';
import { freePort } from '#main/hosts/browser/listen.ts';
import { scratchDir } from './scratch.ts';

const NOBODY = 65534;
/** No test cuts the power, so waiting for a disk would prove nothing. */
const HASTY = [
  'fsync=off',
  'jit=off',
  'synchronous_commit=off',
  'full_page_writes=off',
  'max_wal_size=64MB',
  'min_wal_size=32MB',
];

/** One server for a whole run. Its workers find it by the environment. */
export async function startPostgres(settings = HASTY) {
  const program = (name: string) => join(process.env.POSTGRES_BIN ?? '', name);
  const folder = scratchDir('postgres');

  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder };

  const cluster = ['-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(program('initdb'), ['-D', folder, ...cluster], options);
  const port = await freePort();
  const all = [
    "listen_addresses='127.0.0.1'",
    `port=${port}`,
    "unix_socket_directories=''",
    ...settings,
  ];
  appendFileSync(join(folder, 'postgresql.conf'), all.join('\n'));
  // On Windows, only this starts it for an administrator.
  const control = (command: string) =>
    execFileSync(program('pg_ctl'), [command, '-D', folder, '-l', 'server.log'], {
      ...options,
      stdio: 'ignore',
    });

  control('start');
  process.env.PORTAL_TEST_POSTGRES = `postgres://postgres@127.0.0.1:${port}/postgres`;
  return { stop: () => void control('stop') };
}

async function asOwner(...statements: string[]) {
  const sql = postgres(process.env.PORTAL_TEST_POSTGRES!, { max: 1, onnotice: () => {} });
  try {
    for (const statement of statements) await sql.unsafe(statement);
  } finally {
    await sql.end();
  }
}

/** In place of any of that name. Whoever is connected to it, or to `template`, is cut off. Gives its address. */
export async function createDatabase(name: string, template = 'template1') {
  await asOwner(
    `drop database if exists ${name} with (force)`,
    `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${template}'`,
    `create database ${name} template ${template}`,
  );
  return new URL(name, process.env.PORTAL_TEST_POSTGRES).href;
}

export function dropDatabase(name: string) {
  return asOwner(`drop database if exists ${name} with (force)`);
}
