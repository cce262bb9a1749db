// Queues an import in batches, and shows its rows on this device at once.
import { setImmediate } from 'node:timers/promises';
import { v5 } from 'uuid';
import { keyOf } from '#shared/office/import/cells.ts';
import type { Plan } from '#shared/office/import/plan.ts';
import { batchesTable } from '#shared/office/import/tables.ts';
import { newId } from '#shared/platform/values.ts';
import { jobsTable } from '#shared/work/jobs/tables.ts';
import { ticketsTable } from '#shared/work/tickets/tables.ts';
import type { Database } from '#main/db/open.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import { newRow, referencesIn } from '#main/features/platform/crud/changes.ts';
import { commitPrices } from './prices.ts';
import { commitRegister } from './register.ts';

const ROWS_PER_BATCH = 250;
const CHARACTERS_PER_BATCH = 400_000;
const ID_NAMESPACE = '5b0e8f0c-6a53-4a6e-9d0b-3f1c2f7a9e41';

type Table = 'jobs' | 'service_tickets';
type Row = Record<string, unknown> & { id: string };

export async function commitImport(author: Author, fileName: string, plan: Plan): Promise<void> {
  const { db } = author;

  await commitRegister(author, fileName, plan.register);
  await commitPrices(author, fileName, plan.prices);
  const jobId = await idMaker(db, 'jobs');
  const jobs = plan.jobs.map(({ entry }) => ({ ...entry, id: jobId(entry.job_number) }));
  for (const batch of batchesOf(jobs)) await queueBatch(author, fileName, { jobs: batch });

  const stored = await db
    .selectFrom('jobs')
    .select(['id', 'job_number'])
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
  for (const batch of batchesOf(tickets)) await queueBatch(author, fileName, { tickets: batch });
}

/**
 * Ids are derived from numbers, so two desks that import one file make the same rows. If that id belongs to a
 * row that was deleted or renumbered, a random id is used.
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
  author: Author,
  fileName: string,
  { jobs = [], tickets = [] }: { jobs?: Row[]; tickets?: Row[] },
): Promise<void> {
  const { db, record } = author;
  const id = newId();
  const numbers = [...jobs, ...tickets].map((row) => String(row.ticket_number ?? row.job_number));
  await record({
    kind: 'import.batch',
    table: batchesTable,
    rowId: id,
    baseVersion: 0,
    fields: { file_name: fileName },
    unstored: { jobs, tickets },
    derived: { id, version: 0 },
    others: [
      ...jobs.map(({ id, ...job }) => newRow(author, jobsTable, id, job)),
      ...tickets.map(({ id, job_number: _, ...ticket }) =>
        newRow(author, ticketsTable, id, ticket),
      ),
    ],
    after: tickets.flatMap((ticket) => referencesIn(ticketsTable, ticket)),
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

  await db.insertInto('own_imports').values({ batch_id: id }).execute();
  // Pause, so that the window stays responsive during a long import.
  if (numbers.length === ROWS_PER_BATCH) await setImmediate();
}
