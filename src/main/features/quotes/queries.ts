import { sql } from 'kysely';
import type { ParsedInput } from '../../../shared/contract.ts';
import { siteLabel } from '../../../shared/customers/tables.ts';
import { AppError } from '../../../shared/errors.ts';
import { toPage, type Page } from '../../../shared/paging.ts';
import type { ListedQuote, QuoteFile } from '../../../shared/quotes/calls.ts';
import { totalsOf } from '../../../shared/quotes/lines.ts';
import { quoteAnswersTable, quotesTable, type Quote } from '../../../shared/quotes/tables.ts';
import type { Database } from '../../db/open.ts';
import { fromStored, selectRow, selectRows } from '../../db/read-row.ts';
import { findRow } from '../../db/rows.ts';
import { among, matching } from '../../db/search.ts';
import { IS_ON_A_TICKET } from './findings.ts';

const STATES = { open: ['draft', 'sent'], sent: ['sent'], all: [] } satisfies Record<
  string,
  Quote['state'][]
>;

export async function listQuotes(
  db: Database,
  { view, search, limit }: ParsedInput<'quotes.list'>,
): Promise<Page<ListedQuote>> {
  const rows = await db
    .selectFrom('quotes')
    .leftJoin('sites', 'sites.id', 'quotes.site_id')
    .selectAll('quotes')
    .select(['sites.name', 'customer_name'])
    .$if(view !== 'all', (quotes) => quotes.where('state', 'in', STATES[view]))
    .where(matching(search, ['number', 'title', 'sites.name', 'customer_name']))
    .orderBy('created_at', 'desc')
    .limit(limit + 1)
    .execute();
  const quotes = rows.map((row) => {
    const { id, number, revision, title, state, valid_until, lines, tax_rate } = fromStored(
      quotesTable,
      row,
    );
    const site = siteLabel({ name: row.name ?? '', customer_name: row.customer_name ?? '' });
    return {
      id,
      number,
      revision,
      title,
      state,
      valid_until,
      site,
      total: totalsOf(lines, tax_rate).total,
    };
  });
  return toPage(quotes, limit);
}

export async function readQuoteFile(db: Database, id: string): Promise<QuoteFile | null> {
  const quote = await selectRow(db, quotesTable, id);
  if (quote === null) return null;
  const answers = await selectRows(db, quoteAnswersTable, sql`quote_id = ${id}`);
  const ticketIds = answers.flatMap(({ ticket_id }) => ticket_id ?? []);
  const tickets = await db
    .selectFrom('service_tickets')
    .select(['id', 'ticket_number'])
    .where(among('id', ticketIds))
    .execute();
  const taken = await db
    .selectFrom('defects')
    .select('id')
    .where(
      among(
        'id',
        quote.lines.flatMap(({ finding }) => finding?.id ?? []),
      ),
    )
    .where((defect) => defect('status', '<>', 'open').or(IS_ON_A_TICKET))
    .execute();

  return {
    quote,
    addressee: quote.addressee ?? (await addresseeAt(db, quote.site_id)),
    answers: answers.map((answer) => ({
      ...answer,
      ticket_number: tickets.find(({ id }) => id === answer.ticket_id)?.ticket_number ?? null,
    })),
    revisions: await db
      .selectFrom('quotes')
      .select(['id', 'revision', 'state'])
      .where('number', '=', quote.number)
      .orderBy('revision')
      .execute(),
    overtaken: quote.lines
      .filter(({ finding }) => taken.some(({ id }) => id === finding?.id))
      .filter(
        (line) => !answers.some(({ line_id, is_approved }) => line_id === line.id && is_approved),
      )
      .map((line) => line.id),
  };
}

export async function getQuoteFile(db: Database, id: string): Promise<QuoteFile> {
  const file = await readQuoteFile(db, id);
  if (file === null) throw new AppError('not_found', 'There is no such quote.');
  return file;
}

async function addresseeAt(db: Database, siteId: string): Promise<QuoteFile['addressee']> {
  const site = await findRow(db, 'sites', siteId);
  const customer = await findRow(db, 'customers', site?.customer_id ?? null);
  return {
    customer: customer?.name ?? '',
    bill_to: customer?.bill_to ?? null,
    site: [...new Set([site?.name, site?.address])].filter(Boolean).join('\n'),
  };
}
