import pLimit from 'p-limit';
import type postgres from 'postgres';
import { z } from 'zod';
import { AppError } from '#shared/platform/errors.ts';
import { ATTACHMENTS_BUCKET } from '#shared/platform/files/attachment.ts';
import { Archive, fileEntry, manifestSchema, type Manifest } from './backup/archive.ts';
import {
  FILES_AT_ONCE,
  listMigrations,
  listTables,
  withProject,
  type Project,
} from './backup/project.ts';
import { runCommand } from './launcher/command.ts';
import { readFlags } from './launcher/flags.ts';

const USAGE = 'npm run restore -- --backend URL --from FOLDER [--snapshot NAME]';

await runCommand(() => {
  const flags = readFlags(
    { backend: { type: 'string' }, from: { type: 'string' }, snapshot: { type: 'string' } },
    USAGE,
  );
  const { backend, from } = flags;
  if (backend === undefined || from === undefined) throw new AppError('invalid', `Usage: ${USAGE}`);

  return withProject(backend, async (project) => {
    const archive = await Archive.open(from, project.passphrase);
    const snapshots = archive.snapshots();
    const snapshot = flags.snapshot ?? snapshots.at(-1) ?? '';
    if (!snapshots.includes(snapshot))
      throw new AppError(
        'invalid',
        `There is no such snapshot. The folder has: ${snapshots.join(', ') || 'none'}.`,
      );
    const manifest = archive.readJson(`${snapshot}/manifest`, manifestSchema);
    await checkTarget(project.sql, manifest);

    // The records come last and all at once, so a restore that is cut short can simply be run again.
    await restoreFiles(project, archive, manifest);
    await project.sql.begin((sql) => restoreRecords(sql, archive, snapshot, manifest));

    const rows = manifest.tables.reduce((sum, table) => sum + table.rows, 0);
    console.log(`Restored ${rows} rows and ${manifest.files.length} files from ${snapshot}.`);
    return 0;
  });
});

async function checkTarget(sql: postgres.Sql, { migrations }: Manifest): Promise<void> {
  const applied = await listMigrations(sql);
  if (applied.join() !== migrations.join())
    throw new AppError(
      'invalid',
      `The backup has migrations up to ${migrations.at(-1)}, and this backend up to ${applied.at(-1)}. Restore into one of the backup's version, and update it afterwards.`,
    );
  if ((await sql`select from auth.users limit 1`).length > 0)
    throw new AppError(
      'invalid',
      'This backend has accounts. A restore goes only into an empty one, so that it can overwrite nothing.',
    );
}

async function restoreFiles(
  { sql, storage }: Project,
  archive: Archive,
  { files }: Manifest,
): Promise<void> {
  async function stored(): Promise<Set<string>> {
    const rows = await sql<
      { name: string }[]
    >`select name from storage.objects where bucket_id = ${ATTACHMENTS_BUCKET}`;
    return new Set(rows.map(({ name }) => name));
  }

  const before = await stored();
  await pLimit(FILES_AT_ONCE).map(
    files.filter(({ name }) => !before.has(name)),
    ({ name, media_type }) => {
      const content = archive.read(fileEntry(name));
      return storage.exchange({
        send: (client) =>
          client.storage
            .from(ATTACHMENTS_BUCKET)
            .upload(name, content, { contentType: media_type }),
        expect: z.object({ id: z.string() }),
      });
    },
  );

  const after = await stored();
  if (files.some(({ name }) => !after.has(name)))
    throw new AppError('invalid', '--backend and SUPABASE_DB_URL are not the same project.');
}

async function restoreRecords(
  sql: postgres.TransactionSql,
  archive: Archive,
  snapshot: string,
  manifest: Manifest,
): Promise<void> {
  // No trigger fires, so each row is stored as it was.
  await sql`set local session_replication_role = replica`;
  for (const table of await listTables(sql)) {
    const saved = manifest.tables.find(({ name }) => name === table.name);
    if (saved === undefined) continue;
    // Supabase's own tables may have gained or lost a column since.
    const columns = table.columns.filter(({ name }) => saved.columns.includes(name));
    const values = columns.map(
      ({ name, type }) => `(row ->> ${saved.columns.indexOf(name)})::${type}`,
    );

    await sql.unsafe(`delete from ${table.name}`);
    for (let page = 0; page < saved.pages; page++) {
      const rows = archive.readJson(`${snapshot}/${table.name}.${page}`, z.array(z.string()));
      await sql.unsafe(
        `insert into ${table.name} (${columns.map(({ name }) => name).join()}) overriding system value
         select ${values.join()} from jsonb_array_elements($1::text::jsonb) as row`,
        [`[${rows.join()}]`],
      );
    }
    for (const { name, sequence } of columns)
      if (sequence !== null)
        await sql.unsafe(`select setval($1, max(${name})) from ${table.name}`, [sequence]);
  }
  await sql`set local session_replication_role = origin`;
  await sql`call private.start_new_epoch()`;
}
