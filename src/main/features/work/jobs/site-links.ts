// Jobs and tickets describe their place in free text. A person links that to a site. The app never guesses.
import { sql, type SqlBool } from 'kysely';
import { toPage, WHOLE_LIST, type Page } from '#shared/platform/paging.ts';
import { plain } from '#shared/platform/search.ts';
import { newId } from '#shared/platform/values.ts';
import { customersTable, sitesTable } from '#shared/register/customers/tables.ts';
import type { JobMatch } from '#shared/work/jobs/calls.ts';
import { jobsTable } from '#shared/work/jobs/tables.ts';
import { ticketsTable } from '#shared/work/tickets/tables.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';
import { getRow } from '#main/db/rows.ts';
import type { Command } from '#main/features/platform/accounts/author.ts';
import { creationOf, updateOf } from '#main/features/platform/crud/changes.ts';
import { listSites } from '#main/features/register/customers/queries.ts';

const MOST_OFFERED = 3;

/** Reduces a name so that "Demo Steel, Inc." and "DEMO STEEL" match. */
function gist(text: string | null): string {
  return plain(text ?? '')
    .replace(/\b(the|inc|llc|ltd|co|corp|company|corporation)\b/g, '')
    .replace(/[^\p{Letter}\p{Number}]/gu, '');
}

export async function jobMatches(db: Database, limit: number): Promise<Page<JobMatch>> {
  const jobs = await db
    .selectFrom('jobs')
    .selectAll()
    .where(sql<SqlBool>`site_id is null and customer_name is not null and deleted_at is null`)
    .orderBy('job_number', 'desc')
    .limit(limit + 1)
    .execute();
  const { items: sites } = await listSites(db, '', WHOLE_LIST);
  const byCustomer = Map.groupBy(sites, ({ customer_name }) => gist(customer_name));
  const byAddress = Map.groupBy(
    sites.filter(({ address }) => gist(address)),
    ({ address }) => gist(address),
  );

  const matches = jobs.map((job) => {
    const likely = [
      byAddress.get(gist(job.site_location)),
      byCustomer.get(gist(job.customer_name)),
    ];
    return {
      ...job,
      sites: [...new Set(likely.flatMap((found) => found ?? []))].slice(0, MOST_OFFERED),
    };
  });
  return toPage(matches, limit);
}

export const siteFromJob: Command<'jobs.makeSite'> = async (author, { id, job_id }) => {
  const { db, record } = author;
  const job = await getRow(db, 'jobs', job_id, 'job');
  if (job.site_id !== null || job.customer_name === null) return;
  const [known] = await selectRows(
    db,
    customersTable,
    sql`merged_into is null and name = ${job.customer_name} collate nocase`,
  );
  const customer_id = known?.id ?? newId();
  const name = job.site_location?.split(',')[0]?.trim() || job.customer_name;

  const customer = customersTable.entry.parse({ name: job.customer_name });
  await record(await creationOf(author, customersTable, { id: customer_id, entry: customer }));
  const site = sitesTable.entry.parse({ customer_id, name, address: job.site_location });
  await record(await creationOf(author, sitesTable, { id, entry: site }));
  await record(
    await updateOf(author, jobsTable, {
      id: job_id,
      version: job.version,
      changes: { site_id: id },
    }),
  );
};

export const linkTicket: Command<'jobs.linkTicketToSite'> = async (
  { db, record },
  { id, site_id },
) => {
  const ticket = await getRow(db, 'service_tickets', id, 'ticket');
  if (ticket.site_id !== null) return;
  await record({
    kind: 'ticket.link_site',
    table: ticketsTable,
    rowId: id,
    baseVersion: ticket.version,
    fields: { site_id },
    summary: {
      title: 'Link a ticket to its site',
      details: [{ label: 'Ticket', value: ticketLabel(ticket) }],
    },
  });
};
