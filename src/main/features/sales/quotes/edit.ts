// Edits of a draft.
import { InvalidError } from '#shared/platform/errors.ts';
import { formatMoney } from '#shared/platform/money.ts';
import {
  amountOfLine,
  checkSize,
  headingOf,
  lineOfRows,
  type Line,
} from '#shared/sales/quotes/lines.ts';
import { quoteName, quotesTable, type Quote } from '#shared/sales/quotes/tables.ts';
import type { Author, Command } from '#main/features/platform/accounts/author.ts';
import { updateOf } from '#main/features/platform/crud/changes.ts';
import type { Change } from '#main/sync/change.ts';
import { linesIn, storedLinesOf } from './line-rows.ts';
import { getQuoteFile } from './queries.ts';
import { EDIT_ROWS, rowEditsOf, type LineEdit } from './row-edits.ts';

export async function getDraft({ db }: Author, id: string): Promise<Quote> {
  const { quote } = await getQuoteFile(db, id);
  if (quote.state === 'draft') return quote;
  throw new InvalidError('This quote is a draft no more. Make the change in a revision.');
}

export const saveTerms: Command<'quotes.saveTerms'> = async (author, { id, changes }) => {
  const { version } = await getDraft(author, id);
  await author.record(await updateOf(author, quotesTable, { id, version, changes }));
};

export const saveLine: Command<'quotes.saveLine'> = async (author, { id, line, seen }) => {
  const quote = await getDraft(author, id);
  const stored = await storedLine(author, id, line.id);
  const finding = stored?.finding ?? null;
  await editLines(author, quote, [
    { line: { ...line, finding }, seen: seen ? { ...seen, finding } : stored },
  ]);
};

export const removeLine: Command<'quotes.removeLine'> = async (author, { id, line_id }) => {
  const quote = await getDraft(author, id);
  const line = quote.lines.find((stored) => stored.id === line_id);
  if (line) await editLines(author, quote, [{ line, seen: line, isRemoved: true }]);
};

/** Also finds a line that was removed. Saving it brings it back. */
export async function storedLine(
  { db }: Author,
  quoteId: string,
  lineId: string,
): Promise<Line | undefined> {
  const stored = (await storedLinesOf(db, [quoteId])).find(({ row }) => row.key === lineId);
  return stored && lineOfRows(stored.row, stored.charges);
}

export async function editLines(author: Author, quote: Quote, edits: LineEdit[]): Promise<void> {
  await author.record(await changeOfLines(author, quote, edits));
  // An error here undoes the change. A removal is always allowed, since it is the way back under a limit.
  if (edits.some(({ isRemoved }) => !isRemoved))
    checkSize(linesIn(await storedLinesOf(author.db, [quote.id])));
}

export async function changeOfLines(
  { db }: Author,
  quote: Pick<Quote, 'id' | 'version' | 'number' | 'revision'>,
  given: LineEdit[],
): Promise<Change | null> {
  const { edits, rows } = rowEditsOf(quote.id, await storedLinesOf(db, [quote.id]), given);
  if (edits.length === 0) return null;
  return {
    kind: EDIT_ROWS,
    table: quotesTable,
    rowId: quote.id,
    baseVersion: quote.version,
    fields: {},
    unstored: { edits },
    others: rows,
    summary: {
      title: `Change to ${quoteName(quote)}`,
      details: given.map(({ line, isRemoved }) => ({
        label: headingOf(line),
        value: isRemoved ? 'Removed' : formatMoney(amountOfLine(line)),
      })),
    },
  };
}
