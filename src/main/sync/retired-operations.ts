// An operation in a shape that the server takes no more is rewritten on the device. It keeps its id and its place.
import { sql } from 'kysely';
import type { Writer } from '../db/store.ts';
import type { NewOperation } from './outbox.ts';
import { rebuildRows, rememberServerRows } from './overlay.ts';
import type { SyncRules } from './rules.ts';
import { UNSENT_STATES } from './tables.ts';

/** For an operation from a file of saved work. */
export async function inTodaysShape(
  { db }: Writer,
  { retiredOperations }: SyncRules,
  operation: NewOperation,
): Promise<NewOperation> {
  const fields = JSON.parse(operation.fields) as object;
  const retired = retiredOperations.find(
    ({ kind, field }) => kind === operation.kind && field in fields,
  );
  if (retired === undefined) return operation;
  const { added, ...rewritten } = await retired.rewrite(db, operation);
  return { ...operation, ...rewritten, others: [...operation.others, ...added] };
}

/** Oldest first, so that each is rewritten with the earlier ones already applied. It is safe to run again. */
export async function rewriteRetiredOperations(writer: Writer, rules: SyncRules): Promise<void> {
  const { db } = writer;
  const outdated = [];
  for (const { kind, field, rewrite } of rules.retiredOperations) {
    const found = await db
      .selectFrom('outbox')
      .selectAll()
      .where('kind', '=', kind)
      .where(sql`json_type(fields, ${`$.${field}`})`, 'is not', null)
      .execute();
    outdated.push(...found.map((operation) => ({ operation, rewrite })));
  }

  outdated.sort((left, right) => left.operation.seq - right.operation.seq);
  for (const [index, { operation, rewrite }] of outdated.entries()) {
    // An operation may have several retired fields.
    if (outdated[index - 1]?.operation.id === operation.id) continue;
    const { added, ...rewritten } = await rewrite(db, operation);
    await db.updateTable('outbox').set(rewritten).where('id', '=', operation.id).execute();
    if (!UNSENT_STATES.includes(operation.state)) continue;

    await rememberServerRows(db, added);
    for (const row of added)
      await db
        .insertInto('other_rows')
        .values({ ...row, operation_id: operation.id })
        .execute();
    await rebuildRows(writer, added);
  }
}
