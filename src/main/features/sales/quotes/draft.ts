// Drafting, sending, revising and withdrawing a quote.
import type { ParsedInput } from '#shared/contract.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { formatMoney } from '#shared/platform/money.ts';
import { shortCode } from '#shared/platform/values.ts';
import { localDate, shiftDate, systemZone } from '#shared/platform/wall-time.ts';
import { rateIn, TAX } from '#shared/sales/prices/items.ts';
import type { Quotable } from '#shared/sales/quotes/calls.ts';
import {
  amountOfLine,
  checkSize,
  headingOf,
  lineSchema,
  totalsOf,
  type Line,
} from '#shared/sales/quotes/lines.ts';
import { quoteName, quotesTable } from '#shared/sales/quotes/tables.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import type { Database } from '#main/db/open.ts';
import { findRow, getRow } from '#main/db/rows.ts';
import { idsOf } from '#main/db/search.ts';
import type { Author, Command } from '#main/features/platform/accounts/author.ts';
import { creationOf } from '#main/features/platform/crud/changes.ts';
import { together, type Change } from '#main/sync/change.ts';
import { pricesOf, scopesAtSite } from '../prices/scopes.ts';
import { changeOfLines, editLines, getDraft, storedLine } from './edit.ts';
import { quotableAt } from './findings.ts';
import { getQuoteFile } from './queries.ts';

const DAYS_VALID = 30;

/** Its id is derived, so two desks that add one finding to a draft make one line. */
function lineOf(
  quoteId: string,
  { part, description, recommendation, ...finding }: Quotable,
): Line {
  return lineSchema.parse({
    id: mirroredId(quoteId, finding.id),
    finding,
    title: part || 'Finding',
    description: description.trim() || null,
    work: recommendation?.trim() || null,
    charges: [],
  });
}

export const draftQuote: Command<'quotes.draft'> = async (
  author,
  { id, site_id, finding_ids, today },
) => {
  const { db, record } = author;
  const found = (await quotableAt(db, site_id)).filter((finding) =>
    finding_ids.includes(finding.id),
  );
  if (!(await findRow(db, 'quotes', id)))
    await record(await blankQuote(author, id, site_id, today));
  const edits = [];
  for (const line of found.map((finding) => lineOf(id, finding)))
    edits.push({ line, seen: await storedLine(author, id, line.id) });
  await editLines(author, await getDraft(author, id), edits);
};

async function blankQuote(
  author: Author,
  id: string,
  site_id: string,
  today: string,
): Promise<Change | null> {
  const { db } = author;
  const site = await getRow(db, 'sites', site_id, 'site');
  const latest = await db
    .selectFrom('quotes')
    .select('terms')
    .where('sent_at', 'is not', null)
    .where('site_id', '=', site_id)
    .orderBy('created_at', 'desc')
    .executeTakeFirst();
  const scopes = await scopesAtSite(db, site_id, today);
  const taxRates = (await pricesOf(db, [TAX], scopes))(TAX);
  const entry = {
    ...quotesTable.blank,
    site_id,
    terms: latest?.terms ?? null,
    number: `Q-${shortCode(id)}`,
    title: 'Crane repairs',
    attention: site.contact_name,
    valid_until: shiftDate(today, DAYS_VALID),
    tax_rate: rateIn(taxRates, scopes)?.price ?? 0,
  };
  return creationOf(author, quotesTable, { id, entry });
}

export async function sendQuote(
  { db, now, record }: Author,
  { id }: { id: string },
): Promise<void> {
  const { quote, addressee } = await getQuoteFile(db, id);
  if (quote.state !== 'draft') return;
  if (quote.lines.length === 0) throw new InvalidError('This quote has no lines yet.');
  checkSize(quote.lines);
  const empty = quote.lines.find(({ charges }) => charges.length === 0);
  if (empty)
    throw new InvalidError(
      `"${headingOf(empty)}" has no labor or parts yet. Add them, or remove the line.`,
    );
  if (quote.lines.some((line) => amountOfLine(line) < 0 || totalsOf([line], 0).taxable < 0))
    throw new InvalidError("A discount cannot be more than its line's charges.");
  if (quote.valid_until !== null && quote.valid_until < localDate(now, systemZone()))
    throw new InvalidError('Valid Until is past. Change it under Edit Details.');

  const { title, attention, valid_until, terms, tax_rate, lines } = quote;
  const earlier = await findRow(db, 'quotes', quote.replaces);
  await record({
    kind: 'quote.send',
    table: quotesTable,
    rowId: id,
    baseVersion: quote.version,
    fields: { title, attention, valid_until, terms, tax_rate, sent_lines: lines, addressee },
    derived: { state: 'sent', sent_at: now.toISOString() },
    others:
      earlier?.state === 'sent'
        ? [
            {
              table: quotesTable,
              rowId: earlier.id,
              baseVersion: earlier.version,
              fields: { state: 'replaced' },
            },
          ]
        : [],
    summary: {
      title: `Sending of ${quoteName(quote)}`,
      details: [{ label: addressee.customer, value: formatMoney(totalsOf(lines, tax_rate).total) }],
    },
  });
}

/** A revision's id is derived from the previous one's, so two desks that revise a quote make the same revision. */
export async function reviseQuote(
  author: Author,
  { id, today }: ParsedInput<'quotes.revise'>,
): Promise<string> {
  const { revisions } = await getQuoteFile(author.db, id);
  const draft = revisions.find(({ state }) => state === 'draft');
  if (draft) return draft.id;

  const latest = revisions.at(-1)?.id ?? id;
  const { quote } = await getQuoteFile(author.db, latest);
  const entry = quotesTable.entry.parse({
    ...quote,
    revision: quote.revision + 1,
    // A revision that was withdrawn before it was sent did not replace anything.
    replaces: quote.sent_at === null ? quote.replaces : latest,
    valid_until: shiftDate(today, DAYS_VALID),
  });
  const next = mirroredId(latest, 'revision');
  const approved = await approvedLineIds(author.db, revisions);
  const edits = quote.lines.filter((line) => !approved.includes(line.id)).map((line) => ({ line }));
  const creation = await creationOf(author, quotesTable, { id: next, entry });
  const lines = await changeOfLines(author, { ...entry, id: next, version: 0 }, edits);
  await author.record(creation && lines ? together(quoteName(entry), creation, lines) : creation);
  return next;
}

export async function approvedLineIds(
  db: Database,
  revisions: { id: string }[],
): Promise<string[]> {
  const approvals = await db
    .selectFrom('quote_answers')
    .select('line_id')
    .where('quote_id', 'in', idsOf(revisions))
    .where('is_approved', '=', 1)
    .execute();
  return approvals.map(({ line_id }) => line_id);
}

export async function withdrawQuote({ db, record }: Author, { id }: { id: string }): Promise<void> {
  const quote = await getRow(db, 'quotes', id, 'quote');
  if (quote.state !== 'draft' && quote.state !== 'sent') return;
  await record({
    kind: 'quote.withdraw',
    table: quotesTable,
    rowId: id,
    baseVersion: quote.version,
    fields: {},
    derived: { state: 'withdrawn' },
    summary: { title: `Withdrawal of ${quoteName(quote)}`, details: [] },
  });
}
