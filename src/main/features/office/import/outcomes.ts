// The server's results for this desk's imports. Another desk, or QuickBase, may have taken a number first.
import type { ImportOutcomes } from '#shared/office/import/calls.ts';
import { batchesTable } from '#shared/office/import/tables.ts';
import type { Database } from '#main/db/open.ts';
import type { Writer } from '#main/db/store.ts';

export async function outcomesOf(db: Database): Promise<ImportOutcomes> {
  const unsent = await db
    .selectFrom('import_batches')
    .select('id')
    .where('version', '=', 0)
    .executeTakeFirst();
  const batches = await db
    .selectFrom('import_batches')
    .select(['id', 'file_name', 'taken_numbers'])
    .where('taken_numbers', '<>', '[]')
    .where('id', 'in', db.selectFrom('own_imports').select('batch_id'))
    .orderBy('id')
    .execute();

  const { taken_numbers } = batchesTable.row.shape;
  const byFile = Map.groupBy(batches, ({ file_name }) => file_name);
  return {
    is_waiting: unsent !== undefined,
    taken: [...byFile].map(([file_name, ofFile]) => ({
      file_name,
      batch_ids: ofFile.map(({ id }) => id),
      rows: ofFile.flatMap((batch) => taken_numbers.parse(JSON.parse(batch.taken_numbers))),
    })),
  };
}

export async function dismissOutcomes(writer: Writer, batchIds: string[]): Promise<void> {
  await writer.db.deleteFrom('own_imports').where('batch_id', 'in', batchIds).execute();
  writer.touch('own_imports');
}
