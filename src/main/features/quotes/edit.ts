// Edits of a draft. Each touches only its own line or fields, so that another desk's stay.
import type { ParsedInput } from '../../../shared/contract.ts';
import type { Entry } from '../../../shared/declare/table.ts';
import { AppError } from '../../../shared/errors.ts';
import { quotesTable, type Quote } from '../../../shared/quotes/tables.ts';
import { updateOf } from '../entries/changes.ts';
import type { Author } from '../users/author.ts';
import { getQuoteFile } from './queries.ts';

export async function editDraft(
  author: Author,
  id: string,
  edit: (quote: Quote) => Partial<Entry<typeof quotesTable>>,
): Promise<void> {
  const { quote } = await getQuoteFile(author.db, id);
  if (quote.state !== 'draft')
    throw new AppError('invalid', 'This quote is a draft no more. Make the change in a revision.');
  const { data: changes, error } = quotesTable.changes.safeParse(edit(quote));
  if (error) throw new AppError('invalid', error.issues[0]?.message ?? error.message);
  await author.record(await updateOf(author, quotesTable, { id, version: quote.version, changes }));
}

export function saveLine(
  author: Author,
  { id, line }: ParsedInput<'quotes.saveLine'>,
): Promise<void> {
  return editDraft(author, id, ({ lines }) => ({
    lines: lines.some((stored) => stored.id === line.id)
      ? lines.map((stored) => (stored.id === line.id ? { ...stored, ...line } : stored))
      : [...lines, { ...line, finding: null }],
  }));
}

export function removeLine(
  author: Author,
  { id, line_id }: ParsedInput<'quotes.removeLine'>,
): Promise<void> {
  return editDraft(author, id, ({ lines }) => ({
    lines: lines.filter((line) => line.id !== line_id),
  }));
}
