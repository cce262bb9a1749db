import { keyOf } from '#shared/office/import/cells.ts';
import type { Existing } from '#shared/office/import/plan.ts';
import type { Database } from '#main/db/open.ts';
import { requireWholeHistory } from '#main/features/platform/sync/history.ts';
import { readPriceBook } from './prices.ts';
import { readRegister } from './register.ts';

export async function readExisting(db: Database, now: Date): Promise<Existing> {
  await requireWholeHistory(db);
  const tickets = await db
    .selectFrom('service_tickets')
    .select(['ticket_number', 'title'])
    .where('deleted_at', 'is', null)
    .execute();
  const jobs = await db.selectFrom('jobs').selectAll().where('deleted_at', 'is', null).execute();
  return {
    tickets: new Map(tickets.map((ticket) => [keyOf(ticket.ticket_number), ticket])),
    jobs: new Map(jobs.map((job) => [keyOf(job.job_number), job])),
    people: await db.selectFrom('profiles').selectAll().where('is_active', '=', 1).execute(),
    register: await readRegister(db),
    priceBook: await readPriceBook(db, now),
    thisYear: now.getFullYear(),
  };
}
