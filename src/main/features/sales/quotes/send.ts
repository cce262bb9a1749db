import { InvalidError } from '#shared/platform/errors.ts';
import { formatMoney, plainRate } from '#shared/platform/money.ts';
import { localDate, shiftDate, systemZone } from '#shared/platform/wall-time.ts';
import { TAX } from '#shared/sales/prices/items.ts';
import { withDiscountsShared } from '#shared/sales/quotes/discount.ts';
import { amountOfLine, checkSize, headingOf, totalsOf } from '#shared/sales/quotes/lines.ts';
import { quoteName, quotesTable, type Quote } from '#shared/sales/quotes/tables.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import type { Database } from '#main/db/open.ts';
import { findRow } from '#main/db/rows.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import { ratesAtSite } from '../prices/scopes.ts';
import { editLines } from './edit.ts';
import { linesIn, storedLinesOf } from './line-rows.ts';
import { getQuoteFile } from './queries.ts';

export async function sendQuote(author: Author, { id }: { id: string }): Promise<void> {
  const { db, now, record } = author;
  const { quote: draft, addressee } = await getQuoteFile(db, id);
  if (draft.state !== 'draft') return;
  const quote = { ...draft, lines: withDiscountsShared(draft.lines, mirroredId) };
  await checkSendable(author, quote);
  await storeLinesAsSent(author, quote);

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

async function checkSendable({ db, now }: Author, quote: Quote): Promise<void> {
  const { lines, valid_until, tax_rate } = quote;
  const today = localDate(now, systemZone());
  if (lines.length === 0) throw new InvalidError('This quote has no lines yet.');
  checkSize(lines);
  const empty = lines.find(({ charges }) => charges.length === 0);
  if (empty)
    throw new InvalidError(
      `"${headingOf(empty)}" has no labor or parts yet. Add them, or remove the line.`,
    );
  if (lines.some((line) => amountOfLine(line) < 0 || totalsOf([line], 0).taxable < 0))
    throw new InvalidError("A discount cannot be more than its line's charges.");
  if (valid_until !== null && valid_until < today)
    throw new InvalidError('Valid Until is past. Change it under Edit Details.');

  if (tax_rate === 0 && totalsOf(lines, 0).taxable > 0) await checkZeroIsMeant(db, quote, today);
}

/** A draft that was begun before there was a tax rate holds 0, which nobody chose. */
async function checkZeroIsMeant(
  db: Database,
  { site_id, created_at }: Quote,
  today: string,
): Promise<void> {
  const rateBy = async (day: string): Promise<number | undefined> =>
    (await ratesAtSite(db, site_id, [TAX], day, day))(TAX)?.price;
  const rate = (await ratesAtSite(db, site_id, [TAX], today))(TAX)?.price;
  if (rate === undefined)
    throw new InvalidError(
      'No tax rate is set, and some of this is taxable. Set one under Prices. 0 is an answer.',
    );
  if (rate > 0 && (await rateBy(shiftDate(localDate(created_at, systemZone()), -1))) === undefined)
    throw new InvalidError(
      `This draft has no tax, but the rate is now ${plainRate(rate)}%. Enter it under Edit Details, or switch off Tax on each charge.`,
    );
}

/** Otherwise a shared discount, or a line that left the draft, would look like an edit that the quote was sent without. */
async function storeLinesAsSent(author: Author, quote: Quote): Promise<void> {
  const edits = linesIn(await storedLinesOf(author.db, [quote.id])).map((seen) => {
    const line = quote.lines.find(({ id }) => id === seen.id);
    return { line: line ?? seen, seen, isRemoved: line === undefined };
  });
  await editLines(author, quote, edits);
}
