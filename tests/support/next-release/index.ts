// Today's product after a developer has added to it, as docs/developer/development.md says to: two columns and a
// status on tickets, and three tables. It has the audiences that no real table has yet.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '#scripts/launcher/command.ts';
import { loadVersion, UNPACKED } from '../release.ts';

const COPIED = [
  'src/main',
  'src/pdf',
  'src/shared',
  'supabase',
  'sandbox',
  'scripts',
  'tests/support',
  'package.json',
  '.prettierrc.json',
];

const EDITS = [
  ['package.json', /"version": ".*"/, '"version": "99.0.0"'],
  ['src/shared/work/tickets/spellings.ts', '  completed: [', "  on_hold: ['On Hold'],\n$&"],
  [
    'src/shared/work/tickets/tables.ts',
    '    job_id: ',
    "    order_code: text('Order Code', 20),\n    yard_id: reference('Yard', 'yards'),\n$&",
  ],
  [
    'src/shared/tables.ts',
    /^/,
    "import { remindersTable, winchesTable, yardsTable } from './work/yards/tables.ts';\n",
  ],
  [
    'src/shared/tables.ts',
    /(?<=componentsTable,\n) {2}ticketsTable,/,
    '  yardsTable,\n  winchesTable,\n  remindersTable,\n$&',
  ],
] as const;

export function loadNextRelease() {
  const name = `next-${digestOfSources()}`;
  for (const stale of existsSync(UNPACKED) ? globSync('next-*', { cwd: UNPACKED }) : [])
    if (!stale.startsWith(name)) rmSync(join(UNPACKED, stale), { recursive: true, force: true });
  return loadVersion(name, build);
}

function build(folder: string) {
  for (const path of COPIED) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  for (const [path, place, added] of EDITS) {
    const before = readFileSync(join(folder, path), 'utf8');
    const after = before.replace(place, added);
    if (after === before) throw new Error(`${path} has no ${place} to edit.`);
    writeFileSync(join(folder, path), after);
  }

  const declarations = readFileSync(join(import.meta.dirname, 'tables.ts'), 'utf8');
  cpSync(join(import.meta.dirname, 'tables.ts'), join(folder, 'src/shared/work/yards/tables.ts'));
  writeFileSync(
    join(folder, 'src/shared/work/yards/tables.ts'),
    declarations.replaceAll('../../../src/shared/', '../../'),
  );
  cpSync(
    join(import.meta.dirname, 'yards.sql'),
    join(folder, 'supabase/migrations/99990101000000_yards.sql'),
  );
  execFileSync(process.execPath, ['scripts/migration.ts', 'add_yards'], {
    cwd: folder,
    stdio: 'pipe',
  });
}

function digestOfSources() {
  const hash = createHash('sha256');
  const patterns = COPIED.flatMap((path) =>
    [`${path}/**/*.*`, path].filter((pattern) => pattern.includes('.')),
  );
  for (const file of globSync(patterns, { cwd: ROOT }).sort())
    hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex').slice(0, 12);
}
