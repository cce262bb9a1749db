import { subDays } from 'date-fns';
import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { Database } from '../db/open.ts';
import type { Writer } from '../db/store.ts';
import { countUploads } from './attachments.ts';
import {
  applyToServerRows,
  changesOfOperation,
  rebuildRows,
  rememberServerRows,
} from './overlay.ts';
import {
  PARKED_STATES,
  UNSENT_STATES,
  type Operation,
  type OperationState,
  type RowChange,
} from './tables.ts';

/** Sent work is kept this long, so that it can be sent again to a server that was restored from a backup. */
const DAYS_KEPT_AFTER_SENDING = 35;
const MAX_BATCH_CHARACTERS = 500_000;

export function dependenciesOf(operation: Pick<Operation, 'depends_on'>): string[] {
  return z.array(z.string()).parse(JSON.parse(operation.depends_on));
}

type Progress = 'seq' | 'state' | 'reason' | 'state_changed_at' | 'acceptance' | 'waiting_since';
export type NewOperation = Omit<Operation, Progress> & {
  /** Only in saved work, for an operation that the server has taken before. */
  acceptance?: string | null;
  others: RowChange[];
};

/** Adds an operation to the outbox, and applies it to the rows on this device. */
export async function enqueue(
  writer: Writer,
  { others, ...operation }: NewOperation,
): Promise<void> {
  const { db } = writer;
  const changes = [operation, ...others];
  await rememberServerRows(db, changes);
  await db
    .insertInto('outbox')
    .values({ ...operation, state: 'pending' })
    .execute();
  if (others.length > 0) {
    const rows = others.map((other) => ({ ...other, operation_id: operation.id }));
    await db.insertInto('other_rows').values(rows).execute();
  }
  await rebuildRows(writer, changes);
  writer.touch('outbox');
}

export async function latestSeq(db: Database): Promise<number> {
  return (
    (await db.selectFrom('outbox').select('seq').orderBy('seq', 'desc').limit(1).executeTakeFirst())
      ?.seq ?? 0
  );
}

/** The oldest operations that are ready: not in `held`, not parked, and not waiting for one that is. */
export async function nextBatch(
  db: Database,
  held: ReadonlySet<string>,
  size: number,
): Promise<Operation[]> {
  const unsent = await db
    .selectFrom('outbox')
    .select(['id', 'state', 'depends_on'])
    .select(({ fn }) => fn<number>('length', ['fields']).as('characters'))
    .where('state', 'in', UNSENT_STATES)
    .orderBy('seq')
    .execute();

  const stuck = new Set(held);
  const chosen: string[] = [];
  let characters = 0;
  for (const operation of unsent) {
    const waits = [operation.id, ...dependenciesOf(operation)].some((id) => stuck.has(id));
    if (waits || operation.state !== 'pending') {
      stuck.add(operation.id);
      continue;
    }
    characters += operation.characters;
    // A large operation is sent in a batch by itself.
    if (chosen.length > 0 && characters > MAX_BATCH_CHARACTERS) break;
    chosen.push(operation.id);
    if (chosen.length >= size) break;
  }
  return db.selectFrom('outbox').selectAll().where('id', 'in', chosen).orderBy('seq').execute();
}

/** Files that have yet to upload count as unsent too. */
export async function countUnsent(
  db: Database,
): Promise<Record<'unsent' | 'parked' | 'waiting', number>> {
  const { unsent, ...stuck } = await db
    .selectFrom('outbox')
    .select(({ fn }) => [
      fn.countAll<number>().as('unsent'),
      fn.countAll<number>().filterWhere('state', 'in', PARKED_STATES).as('parked'),
      fn.count<number>('reason').filterWhere('state', '=', 'pending').as('waiting'),
    ])
    .where('state', 'in', UNSENT_STATES)
    .executeTakeFirstOrThrow();
  return { unsent: unsent + (await countUploads(db)).files, ...stuck };
}

/** Oldest first. */
export function listOperations(db: Database, states: OperationState[]): Promise<Operation[]> {
  return db.selectFrom('outbox').selectAll().where('state', 'in', states).orderBy('seq').execute();
}

/**
 * What another device needs in order to send this one's work: the unsent operations, and earlier sent ones on
 * the same rows. A restored server may lack the earlier ones, and they must arrive first.
 */
export async function listToHandOver(db: Database): Promise<(Operation & NewOperation)[]> {
  const changes = db.selectFrom('changed_rows');
  const unsentRows = changes.select('row_id').where('state', 'in', UNSENT_STATES);
  const operations = await db
    .selectFrom('outbox')
    .selectAll()
    .where('id', 'in', changes.select('id').where('row_id', 'in', unsentRows))
    .where('state', '<>', 'discarded')
    .orderBy('seq')
    .execute();
  const others = Map.groupBy(
    await db.selectFrom('other_rows').selectAll().execute(),
    (row) => row.operation_id,
  );

  return operations.map((operation) => {
    // A sent operation needs no patch, because its result arrives with the pull.
    const blank = operation.state === 'sent' && { patch: '{}' };
    const rows = (others.get(operation.id) ?? []).map((row) => ({ ...row, ...blank }));
    return { ...operation, ...blank, others: rows };
  });
}

export function findParked(db: Database, id: string): Promise<Operation | undefined> {
  return db
    .selectFrom('outbox')
    .selectAll()
    .where('id', '=', id)
    .where('state', 'in', PARKED_STATES)
    .executeTakeFirst();
}

/** The one that was tried longest ago comes first. */
export function listUndeliverable(db: Database): Promise<Operation[]> {
  return db
    .selectFrom('outbox')
    .selectAll()
    .where('state', '=', 'undeliverable')
    .orderBy('state_changed_at')
    .execute();
}

/**
 * Refused edits, and creates that were refused within three days of a restore or of having to wait. Any other refused
 * create stays refused: a form is then known to be missing from the server, and can be edited.
 */
export function listRefusedToRetry(db: Database, now: Date, limit: number): Promise<Operation[]> {
  return db
    .selectFrom('outbox')
    .selectAll()
    .where('state', '=', 'refused')
    .where(
      sql<SqlBool>`(patch ->> 'id' is null or waiting_since > ${subDays(now, 3).toISOString()})`,
    )
    .orderBy('state_changed_at')
    .orderBy('seq')
    .limit(limit)
    .execute();
}

/** True while something will be sent without the user's help. */
export async function hasWorkToSend(db: Database): Promise<boolean> {
  if ((await nextBatch(db, new Set(), 1)).length > 0) return true;
  return (await listUndeliverable(db)).length > 0 || (await countUploads(db)).files > 0;
}

/** Returns false, and changes nothing, if the user discarded the operation while it was being sent. */
export async function setState(
  writer: Writer,
  id: string,
  change: { state: OperationState; at: Date; reason?: string; acceptance?: object },
): Promise<boolean> {
  const { numUpdatedRows } = await writer.db
    .updateTable('outbox')
    .set({
      state: change.state,
      state_changed_at: change.at.toISOString(),
      reason: change.reason ?? null,
      // Retrying a change that has waited in vain does not start its wait again.
      waiting_since: change.state === 'sent' ? null : undefined,
      acceptance: change.acceptance && JSON.stringify(change.acceptance),
    })
    .where('id', '=', id)
    .where('state', '<>', 'discarded')
    .executeTakeFirstOrThrow();
  writer.touch('outbox');
  return numUpdatedRows > 0n;
}

/** The operation stays in the queue, and is sent again with each sync. */
export async function markWaiting(
  writer: Writer,
  operation: Operation,
  reason: string,
  at: Date,
): Promise<void> {
  // A parked operation that is being retried stays parked, so that it does not drop out of view.
  if (operation.state !== 'pending' || operation.reason === reason) return;
  await writer.db
    .updateTable('outbox')
    .set({ reason, waiting_since: operation.waiting_since ?? at.toISOString() })
    .where('id', '=', operation.id)
    .execute();
  writer.touch('outbox');
}

export async function markSent(
  writer: Writer,
  operation: Operation,
  { versions, acceptance }: { versions: Record<string, number>; acceptance?: object },
  at: Date,
): Promise<void> {
  if (!(await setState(writer, operation.id, { state: 'sent', at, acceptance }))) return;
  const changes = await changesOfOperation(writer.db, operation.id);
  await applyToServerRows(writer.db, changes, versions);
  await rebuildRows(writer, changes);
}

/** Puts a parked operation back in the queue, or gives it up and undoes it on this device. */
export async function unpark(
  writer: Writer,
  id: string,
  state: 'pending' | 'discarded',
  at: Date,
): Promise<void> {
  if ((await findParked(writer.db, id)) === undefined) return;

  await setState(writer, id, { state, at });
  if (state === 'discarded') await endWaitFor(writer, id);
  await rebuildRows(writer, await changesOfOperation(writer.db, id));
}

/** What needed a discarded operation would wait in vain, so the server is told that it has waited long enough. */
async function endWaitFor({ db }: Writer, id: string): Promise<void> {
  await db
    .updateTable('outbox')
    .set({ waiting_since: new Date(0).toISOString() })
    .where('state', 'in', UNSENT_STATES)
    .where(sql<SqlBool>`${id} in (select value from json_each(depends_on))`)
    .execute();
}

export async function tidyOutbox(writer: Writer, serverNow: Date): Promise<void> {
  const keptSince = subDays(serverNow, DAYS_KEPT_AFTER_SENDING).toISOString();
  await writer.db
    .deleteFrom('attachments')
    .where('state', '=', 'uploaded')
    .where('uploaded_at', '<', keptSince)
    .execute();
  await writer.db
    .deleteFrom('outbox')
    .where('state', 'in', ['sent', 'discarded'])
    .where('state_changed_at', '<', keptSince)
    .execute();
}
