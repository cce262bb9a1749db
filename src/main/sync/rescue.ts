import { existsSync, renameSync, rmSync } from 'node:fs';
import type SQLite from 'better-sqlite3';
import { sql, type SqlBool } from 'kysely';
import { newId } from '#shared/platform/values.ts';
import { encryptPlainFiles, isPlain, SQLITE_FILES } from '../db/encrypt.ts';
import { isDamage } from '../db/faults.ts';
import { connect, openFile, queryBuilderFor } from '../db/open.ts';
import { salvage } from '../db/salvage.ts';
import { Store, type Writer } from '../db/store.ts';
import { deviceIdOf } from '../settings.ts';
import { FORMAT } from './change.ts';
import { rebuildRows, rememberServerRows } from './overlay.ts';
import { upgradeOutbox } from './retired-columns.ts';
import type { SyncContext } from './rules.ts';
import { saveSyncState } from './state.ts';
import { anyTable } from './stored-rows.ts';
import { UNSENT_STATES } from './tables.ts';

// Replaces a damaged database with a new one that holds everything that could still be read.

/** The tables whose content exists only on this device. */
const IRREPLACEABLE = ['outbox', 'attachments', 'form_drafts', 'template_drafts', 'unsaved_input'];

type Services = Pick<SyncContext, 'platform' | 'rules' | 'userId' | 'key'>;

export async function openOrRescue(
  path: string,
  services: Services,
  isDamaged: boolean,
): Promise<SQLite.Database> {
  const { platform, key } = services;
  // Once this file exists, the copying is complete. A restart after a power loss only has to finish the swap.
  const rescued = `${path}.rescued`;
  if (!existsSync(rescued)) {
    try {
      // A database that is still unencrypted was too damaged to encrypt.
      if (!isDamaged && !isPlain(path)) return openFile(path, key);
    } catch (error) {
      if (!isDamage(error)) throw error;
    }
    platform.log.error('The database is damaged. It is set aside and rebuilt.');
    renameSync(await rebuild(path, services), rescued);
  }

  const aside = `${path}.damaged-${platform.clock.now().getTime()}`;
  for (const suffix of SQLITE_FILES)
    if (existsSync(path + suffix)) renameSync(path + suffix, aside + suffix);
  renameSync(rescued, path);
  encryptPlainFiles(path, key);
  return openFile(path, key);
}

/** With no cursor, the new file begins with a full resync, which replays what was sent. */
async function rebuild(damagedPath: string, services: Services): Promise<string> {
  const path = `${damagedPath}.rescuing`;
  for (const suffix of SQLITE_FILES) rmSync(path + suffix, { force: true });
  const file = openFile(path, services.key);
  try {
    const tables = file
      .prepare<[], string>(
        "select name from sqlite_schema where type = 'table' and name not in ('sync_state', 'sqlite_sequence')",
      )
      .pluck()
      .all();
    const damaged = connect(damagedPath, isPlain(damagedPath) ? null : services.key);
    const isWorkWhole = !salvage(damaged, file, tables).some((table) =>
      IRREPLACEABLE.includes(table),
    );
    const outcome = isWorkWhole
      ? 'All of your unsent work was rescued.'
      : 'Some unsent work may be lost. Check your latest time cards and forms, and tell the office.';

    await new Store(queryBuilderFor(file), () => {}).write(async (writer) => {
      await upgradeOutbox(writer, services.rules);
      await remakeLostCreates(writer, services);
      const changes = await writer.db
        .selectFrom('changed_rows')
        .selectAll()
        .where('state', 'in', UNSENT_STATES)
        .execute();
      await rememberServerRows(writer.db, changes);
      await rebuildRows(writer, changes);
      await saveSyncState(writer.db, {
        notice: `This device's database was damaged, and has been rebuilt. ${outcome}`,
      });
    });
    return path;
  } finally {
    file.close();
  }
}

/**
 * If a record never reached the server and its operation was lost, the operation is rebuilt from the row. A
 * rescued edit of that record is refused at first, and is sent again once the pull has brought the row.
 */
async function remakeLostCreates(
  { db }: Writer,
  { rules, platform, userId }: Services,
): Promise<void> {
  const queued = db
    .selectFrom('changed_rows')
    .select('row_id')
    .where(sql`patch ->> 'id'`, 'is not', null);
  const stamp = {
    device_id: deviceIdOf(platform.settings),
    edited_at: platform.clock.now().toISOString(),
    clock_error_ms: 0,
    base_version: 0,
    format: FORMAT,
  };

  for (const { name, remake } of rules.tables) {
    if (remake === undefined) continue;
    for (const row of await anyTable(db)
      .selectFrom(name)
      .selectAll()
      .where('version', '=', 0)
      .where(sql<SqlBool>`id not in ${queued}`)
      .execute()) {
      for (const { kind, fields, title } of remake(row, userId)) {
        await db
          .insertInto('outbox')
          .values({
            ...stamp,
            id: newId(),
            kind,
            table_name: name,
            row_id: String(row.id),
            fields: JSON.stringify(fields),
            depends_on: '[]',
            patch: JSON.stringify(row),
            summary: JSON.stringify({ title, details: [] }),
            state: 'pending',
          })
          .execute();
      }
    }
  }
}
