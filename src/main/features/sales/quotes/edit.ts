// Edits of a draft. Each sends only its own lines or fields, so that another desk's stay.
import { InvalidError } from '#shared/platform/errors.ts';
import { formatMoney } from '#shared/platform/money.ts';
import {
  amountOfLine,
  headingOf,
  linesSchema,
  withLines,
  type Line,
} from '#shared/sales/quotes/lines.ts';
import { quoteName, quotesTable, type Quote } from '#shared/sales/quotes/tables.ts';
import type { Author, Command } from '#main/features/platform/accounts/author.ts';
import { updateOf } from '#main/features/platform/crud/changes.ts';
import { getQuoteFile } from './queries.ts';

export async function getDraft({ db }: Author, id: string): Promise<Quote> {
  const { quote } = await getQuoteFile(db, id);
  if (quote.state === 'draft') return quote;
  throw new InvalidError('This quote is a draft no more. Make the change in a revision.');
}

export const saveTerms: Command<'quotes.saveTerms'> = async (author, { id, changes }) => {
  const { version } = await getDraft(author, id);
  await author.record(await updateOf(author, quotesTable, { id, version, changes }));
};

export const saveLine: Command<'quotes.saveLine'> = async (author, { id, line }) => {
  const quote = await getDraft(author, id);
  const finding = quote.lines.find((stored) => stored.id === line.id)?.finding ?? null;
  await editLines(author, quote, [{ ...line, finding }]);
};

export async function editLines(
  author: Author,
  quote: Quote,
  given: Line[],
  removed: string[] = [],
): Promise<void> {
  const { data: lines, error } = linesSchema.safeParse(withLines(quote.lines, given, removed));
  if (error) throw new InvalidError(error.issues[0]?.message ?? error.message);
  const touched = [...given.map((line) => line.id), ...removed];
  const isTouched = (line: Line): boolean => touched.includes(line.id);
  if (touched.length === 0) return;

  const saved = lines.filter(isTouched);
  await author.record({
    kind: 'quote.edit_lines',
    table: quotesTable,
    rowId: quote.id,
    baseVersion: quote.version,
    fields: {},
    derived: { lines },
    unstored: { saved, removed, seen: quote.lines.filter(isTouched) },
    summary: {
      title: `Change to ${quoteName(quote)}`,
      details: saved.map((line) => ({
        label: headingOf(line),
        value: formatMoney(amountOfLine(line)),
      })),
    },
  });
}
