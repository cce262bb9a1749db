import { formatMoney, formatQuantity, plainRate } from '../../platform/money.ts';
import { formatDate } from '../../platform/wall-time.ts';
import type { QuoteFile } from './calls.ts';
import { amountOfLine, headingOf, type Line } from './lines.ts';
import { quotesTable } from './tables.ts';

/** The edits that a quote was sent without, one sentence for each. */
export function describeLeftOut({ quote, left_out_lines }: QuoteFile): string[] {
  const { labels } = quotesTable;
  const { title, attention, valid_until, terms, tax_rate } = quote.left_out?.terms ?? {};
  const details = [
    [labels.title, title],
    [labels.attention, attention],
    [labels.valid_until, valid_until && formatDate(valid_until)],
    [labels.terms, terms],
    [labels.tax_rate, tax_rate === undefined ? undefined : `${plainRate(tax_rate)}%`],
  ].filter(([, value]) => value !== undefined);

  return [
    ...left_out_lines.map(({ line, seen, isRemoved }) => {
      const change = isRemoved ? 'removed' : describeChange(line, seen);
      return `${headingOf(line)}: ${change}.`;
    }),
    ...details.map(([label, value]) => `${label}: ${value ?? 'blank'}.`),
  ];
}

function describeChange(line: Line, sent: Line | undefined): string {
  const charges = line.charges
    .map(
      ({ label, quantity, price }) =>
        `${label}, ${formatQuantity(quantity)} × ${formatMoney(price)}`,
    )
    .join('; ');
  const amount = `${formatMoney(amountOfLine(line))} (${charges || 'no charges'})`;
  if (sent === undefined) return `added, for ${amount}`;

  const words = (['title', 'description', 'work'] as const)
    .filter((part) => line[part] !== sent[part])
    .map((part) => `"${line[part] ?? ''}" in place of "${sent[part] ?? ''}"`);
  const isRepriced = JSON.stringify(line.charges) !== JSON.stringify(sent.charges);
  const price = `${amount} in place of ${formatMoney(amountOfLine(sent))}`;
  return [...(isRepriced ? [price] : []), ...words].join(', and ');
}
