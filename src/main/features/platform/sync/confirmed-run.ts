// A payroll or billing run goes through the outbox like any change, so a lost reply cannot double it
// and a restored server gets it back. Unlike any other, it counts only once the server has confirmed it.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { AppError } from '#shared/platform/errors.ts';
import { DISK_IS_FULL } from '#main/db/faults.ts';
import type { Database } from '#main/db/open.ts';
import type { Store, Writer } from '#main/db/store.ts';
import type { SyncEngine } from '#main/sync/engine.ts';
import { listOperations } from '#main/sync/outbox.ts';
import { UNSENT_STATES, type RowKey } from '#main/sync/tables.ts';

interface RunIssuer {
  store: Store;
  sync: SyncEngine;
}

interface Run {
  id: string;
  /** The kind of the operation that issues the run. */
  kind: string;
  /** What the user should do next, shown when the run cannot be issued or is not confirmed. */
  advice: { offline: string; unconfirmed: string };
  /** Called after a full sync, and only if the run is not queued already. */
  queue: () => Promise<void>;
}

const RUN_TABLES = ['payroll_runs', 'billing_runs'] as const;
type RunTable = (typeof RUN_TABLES)[number];

export async function issueConfirmed(
  desk: RunIssuer,
  { id, kind, advice, queue }: Run,
): Promise<void> {
  const { store, sync } = desk;
  await sync.syncNow();
  if ((await operationOf(store.db, id)) === undefined) {
    await checkDisk(sync, advice.offline);
    if ((await sync.status()).connection !== 'online') {
      throw new AppError(
        'invalid',
        `Issuing a run needs a connection, because the server confirms it. ${advice.offline}`,
      );
    }
    await clearUnconfirmed(desk, kind);
    await queue();
    await sync.syncNow();
  }

  const operation = await operationOf(store.db, id);
  if (operation?.state === 'sent') return;
  if (operation?.state === 'refused') {
    await sync.unpark(operation.id, 'discarded');
    throw new AppError('invalid', operation.reason ?? 'The server refused this run.');
  }
  await checkDisk(sync, advice.unconfirmed);
  throw new AppError('invalid', `The server has yet to confirm this run. ${advice.unconfirmed}`);
}

/** A sync that fails for want of disk space looks like one with no connection. */
async function checkDisk(sync: SyncEngine, advice: string): Promise<void> {
  if ((await sync.status()).isDiskFull) throw new AppError('invalid', `${DISK_IS_FULL} ${advice}`);
}

/** Discards a run that was refused after its dialog closed. It would otherwise keep its number and be sent again. */
async function clearUnconfirmed({ store, sync }: RunIssuer, runKind: string): Promise<void> {
  const unsent = await listOperations(store.db, UNSENT_STATES);
  for (const { id, state } of unsent.filter(({ kind }) => kind === runKind)) {
    if (state !== 'refused')
      throw new AppError('invalid', 'The server has yet to confirm the last run of this computer.');
    await sync.unpark(id, 'discarded');
  }
}

export async function nextRunNumber(db: Database, table: RunTable): Promise<number> {
  const latest = await db
    .selectFrom(table)
    .select('number')
    .orderBy('number', 'desc')
    .executeTakeFirst();
  return (latest?.number ?? 0) + 1;
}

export function isConfirmed(table: RunTable): RawBuilder<SqlBool> {
  return sql<SqlBool>`(version > 0 or exists (
    select 1 from changed_rows where row_id = ${sql.table(table)}.id and state = 'sent'
  ))`;
}

export function noSuchRun(): AppError {
  return new AppError('not_found', 'The server has confirmed no such run.');
}

/** Records which server history confirmed the run. A restored server accepts it back without checks only with that. */
export async function noteConfirmation({ db }: Writer, [run]: RowKey[]): Promise<void> {
  if (!run || !RUN_TABLES.some((table) => table === run.table_name)) return;
  await db
    .updateTable('outbox')
    .set({
      fields: sql`json_insert(fields, '$.epoch', (select cursor ->> 'epoch' from sync_state))`,
    })
    .where('row_id', '=', run.row_id)
    .where('state', '=', 'sent')
    .execute();
}

function operationOf(
  db: Database,
  runId: string,
): Promise<{ id: string; state: string; reason: string | null } | undefined> {
  return db
    .selectFrom('outbox')
    .select(['id', 'state', 'reason'])
    .where('row_id', '=', runId)
    .where('state', '<>', 'discarded')
    .executeTakeFirst();
}
