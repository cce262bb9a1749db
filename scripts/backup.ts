import pLimit from 'p-limit';
import type postgres from 'postgres';
import { z } from 'zod';
import { AppError, messageOf } from '#shared/platform/errors.ts';
import { ATTACHMENTS_BUCKET, isMissingFile } from '#shared/platform/files/attachment.ts';
import { Archive, fileEntry, type Manifest } from './backup/archive.ts';
import {
  FILES_AT_ONCE,
  listMigrations,
  listTables,
  withProject,
  type Project,
} from './backup/project.ts';
import { runCommand } from './launcher/command.ts';
import { readFlags } from './launcher/flags.ts';

const USAGE = 'npm run backup -- --backend URL --to FOLDER';
/** A form can be 3 MB. */
const ROWS_PER_FETCH = 100;
const PAGE_CHARACTERS = 8_000_000;

await runCommand(() => {
  const { backend, to } = readFlags({ backend: { type: 'string' }, to: { type: 'string' } }, USAGE);
  if (backend === undefined || to === undefined) throw new AppError('invalid', `Usage: ${USAGE}`);

  return withProject(backend, async (project) => {
    const archive = await Archive.open(to, project.passphrase, { creates: true });
    const snapshot = new Date().toISOString().replace(/[:.]/g, '-');
    // One moment of the whole database. Files never change, so those that it lists can follow.
    const manifest = await project.sql.begin('isolation level repeatable read read only', (sql) =>
      saveRecords(sql, archive, snapshot),
    );
    const lost = await saveFiles(project, archive, manifest);
    const files = manifest.files.filter(({ name }) => !lost.includes(name));
    archive.writeJson(`${snapshot}/manifest`, { ...manifest, files });

    const rows = manifest.tables.reduce((sum, table) => sum + table.rows, 0);
    console.log(
      `Saved ${rows} rows and ${files.length} files as ${snapshot} in ${archive.folder}.`,
    );
    for (const name of lost) console.error(`Storage lists ${name}, but does not have it.`);
    return lost.length > 0 ? 1 : 0;
  });
});

async function saveRecords(
  sql: postgres.TransactionSql,
  archive: Archive,
  snapshot: string,
): Promise<Manifest> {
  const migrations = await listMigrations(sql);
  const tables: Manifest['tables'] = [];
  for (const table of await listTables(sql)) {
    const columns = table.columns.map(({ name }) => name);
    const saved = { name: table.name, columns, rows: 0, pages: 0 };
    let page: string[] = [];
    let characters = 0;
    const flush = (): void => {
      archive.writeJson(`${snapshot}/${table.name}.${saved.pages++}`, page);
      [page, characters] = [[], 0];
    };

    // As text, which every type reads back exactly.
    const query = `select to_json(array[${columns.map((name) => `${name}::text`).join()}])::text as row from ${table.name}`;
    for await (const rows of sql.unsafe<{ row: string }[]>(query).cursor(ROWS_PER_FETCH)) {
      for (const { row } of rows) {
        page.push(row);
        characters += row.length;
      }
      saved.rows += rows.length;
      if (characters > PAGE_CHARACTERS) flush();
    }
    if (page.length > 0) flush();
    tables.push(saved);
  }

  const files = await sql<Manifest['files']>`
    select name, coalesce((metadata #>> '{}')::jsonb ->> 'mimetype', 'application/octet-stream') as media_type
    from storage.objects where bucket_id = ${ATTACHMENTS_BUCKET} order by name`;
  return { migrations, tables, files: [...files] };
}

/** Fetches only those that the folder lacks. Gives the names of any that Storage has lost. */
async function saveFiles(
  { storage }: Project,
  archive: Archive,
  { files }: Manifest,
): Promise<string[]> {
  const lost: string[] = [];
  const lacking = files.filter(({ name }) => !archive.has(fileEntry(name)));
  await pLimit(FILES_AT_ONCE).map(lacking, async ({ name }) => {
    try {
      const file = await storage.exchange({
        send: (client) => client.storage.from(ATTACHMENTS_BUCKET).download(name),
        expect: z.instanceof(Blob),
      });
      archive.write(fileEntry(name), await file.bytes());
    } catch (error) {
      if (!isMissingFile(messageOf(error))) throw error;
      lost.push(name);
    }
  });
  return lost;
}
