// Where a draft differs from today's prices and tax rate.
import { formatMoney, plainRate } from '#shared/platform/money.ts';
import { localDate, systemZone } from '#shared/platform/wall-time.ts';
import { TAX } from '#shared/sales/prices/items.ts';
import type { Charge, Line } from '#shared/sales/quotes/lines.ts';
import { quotesTable, type Quote } from '#shared/sales/quotes/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRow } from '#main/db/read-row.ts';
import type { Command } from '#main/features/platform/accounts/author.ts';
import { ratesAtSite } from '../prices/scopes.ts';
import { editLines, getDraft, saveTerms } from './edit.ts';

/** A price that was changed in this revision is someone's choice, and stays. So does a discount. */
async function atTodaysPrices(
  db: Database,
  quote: Quote,
  now: Date,
): Promise<Pick<Quote, 'lines' | 'tax_rate'>> {
  const items = chargesOf(quote.lines).flatMap(({ item }) => item ?? []);
  const rateOf = await ratesAtSite(
    db,
    quote.site_id,
    [TAX, ...items],
    localDate(now, systemZone()),
  );
  const earlier = await selectRow(db, quotesTable, quote.replaces);
  const sent = chargesOf(earlier?.sent_lines ?? []);

  function repriced(charge: Charge): Charge {
    const isAsSent = sent.some(({ id, price }) => id === charge.id && price === charge.price);
    const isChosen = charge.price < 0 || (earlier !== null && !isAsSent);
    const rate = charge.item === null || isChosen ? null : rateOf(charge.item);
    return rate ? { ...charge, price: rate.price, is_taxable: rate.is_taxable } : charge;
  }
  const isTaxChosen = earlier !== null && earlier.tax_rate !== quote.tax_rate;
  return {
    lines: quote.lines.map((line) => ({ ...line, charges: line.charges.map(repriced) })),
    tax_rate: (isTaxChosen ? null : rateOf(TAX))?.price ?? quote.tax_rate,
  };
}

function chargesOf(lines: Line[]): Charge[] {
  return lines.flatMap(({ charges }) => charges);
}

export async function describePriceChanges(
  db: Database,
  quote: Quote,
  now: Date,
): Promise<string[]> {
  if (quote.state !== 'draft') return [];
  const { lines, tax_rate } = await atTodaysPrices(db, quote, now);
  const held = chargesOf(quote.lines);
  const changes = chargesOf(lines).flatMap(({ label, price, is_taxable }, index) => [
    price !== held[index]?.price &&
      `${label}: ${formatMoney(held[index]?.price ?? 0)} here, ${formatMoney(price)} today.`,
    is_taxable !== held[index]?.is_taxable &&
      `${label}: ${is_taxable ? 'taxable' : 'not taxable'} today.`,
  ]);
  const tax =
    tax_rate !== quote.tax_rate &&
    `Tax: ${plainRate(quote.tax_rate)}% here, ${plainRate(tax_rate)}% today.`;
  return [...new Set([...changes, tax])].filter((change) => change !== false);
}

export const takePrices: Command<'quotes.takePrices'> = async (author, { id }) => {
  const quote = await getDraft(author, id);
  const { lines, tax_rate } = await atTodaysPrices(author.db, quote, author.now);
  await editLines(
    author,
    quote,
    lines.map((line, index) => ({ line, seen: quote.lines[index] })),
  );
  await saveTerms(author, { id, changes: { tax_rate } });
};
