// Queues an import in batches, and shows its rows on this device at once.
import { setImmediate } from 'node:timers/promises';
import { v5 } from 'uuid';
import { keyOf } from '../../../shared/import/cells.ts';
import type { Plan } from '../../../shared/import/plan.ts';
import { newId } from '../../../shared/values.ts';
import type { Database } from '../../db/open.ts';
import { toStoredRow, upsertRows } from '../../sync/stored-rows.ts';
import { jobsTable, ticketsTable } from '../tickets/tables.ts';
import type { Author } from '../users/as-admin.ts';
import { importBatchesTable } from './tables.ts';

const ROWS_PER_BATCH = 250;
const CHARACTERS_PER_BATCH = 400_000;
const ID_NAMESPACE = '5b0e8f0c-6a53-4a6e-9d0b-3f1c2f7a9e41';

type Table = 'jobs' | 'service_tickets';
type Row = Record<string, string | null>;

export async function commitImport(author: Author, fileName: string, plan: Plan): Promise<void> {
  const { db } = author.writer;

  const jobId = await idMaker(db, 'jobs');
  const jobs = plan.jobs.map(({ entry }) => ({ ...entry, id: jobId(entry.job_number) }));
  for (const batch of batchesOf(jobs)) await queueBatch(author, fileName, { jobs: batch }, []);

  const stored = await db
    .selectFrom('jobs')
    .select(['id', 'job_number', 'import_id'])
    .where('deleted_at', 'is', null)
    .execute();
  const jobOf = new Map(stored.map((job) => [keyOf(job.job_number), job]));
  const ticketId = await idMaker(db, 'service_tickets');
  const tickets = plan.tickets.map(({ entry, job_number }) => {
    const job = jobOf.get(keyOf(job_number ?? ''));
    return {
      ...entry,
      id: ticketId(entry.ticket_number),
      job_id: job?.id ?? null,
      job_number: job?.job_number ?? null,
    };
  });

  for (const batch of batchesOf(tickets)) {
    const named = batch.flatMap(({ job_number }) => jobOf.get(keyOf(job_number ?? '')) ?? []);
    const after = [...new Set(named.map((job) => job.import_id ?? job.id))];
    await queueBatch(author, fileName, { tickets: batch }, after);
  }
}

/**
 * An id follows from its number, so two desks that import one file make the same rows. Where that
 * id belongs to a row that has since been deleted or renumbered, a new one is taken.
 */
async function idMaker(db: Database, table: Table): Promise<(number: string) => string> {
  const taken = new Set((await db.selectFrom(table).select('id').execute()).map(({ id }) => id));
  return (number) => {
    const id = v5(`${table} ${keyOf(number)}`, ID_NAMESPACE);
    return taken.has(id) ? newId() : id;
  };
}

function* batchesOf<Item>(items: Item[]): Generator<Item[]> {
  let batch: Item[] = [];
  let characters = 0;
  for (const item of items) {
    batch.push(item);
    characters += JSON.stringify(item).length;
    if (batch.length < ROWS_PER_BATCH && characters < CHARACTERS_PER_BATCH) continue;
    yield batch;
    batch = [];
    characters = 0;
  }
  if (batch.length > 0) yield batch;
}

async function queueBatch(
  { workspace, writer, now }: Author,
  fileName: string,
  { jobs = [], tickets = [] }: { jobs?: Row[]; tickets?: Row[] },
  after: string[],
): Promise<void> {
  const id = newId();
  const numbers = [...jobs, ...tickets].map((row) => row.ticket_number ?? row.job_number);
  await workspace.sync.record(writer, {
    kind: 'import.batch',
    format: 1,
    table: importBatchesTable,
    rowId: id,
    baseVersion: 0,
    fields: { file_name: fileName },
    unstored: { jobs, tickets },
    derived: { id, version: 0 },
    after,
    summary: {
      title: `Import from ${fileName}`,
      details: [
        {
          label: jobs.length > 0 ? 'Jobs' : 'Tickets',
          value: `${numbers[0]} to ${numbers.at(-1)}`,
        },
      ],
    },
  });

  await writer.db.insertInto('own_imports').values({ batch_id: id }).execute();

  const stamps = { created_at: now.toISOString(), dispatched_at: now.toISOString() };
  const local = {
    [jobsTable.name]: jobs,
    [ticketsTable.name]: tickets.map(({ job_number: _, ...ticket }) => ({ ...ticket, ...stamps })),
  };
  for (const [table, rows] of Object.entries(local)) {
    const shown = rows.map((row) => toStoredRow({ ...row, version: 0, import_id: id }));
    await upsertRows(
      writer,
      table,
      Object.keys(shown[0] ?? {}),
      shown.map((row) => Object.values(row)),
    );
  }
  // The window keeps painting through a long import.
  if (numbers.length === ROWS_PER_BATCH) await setImmediate();
}
