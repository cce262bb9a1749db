// Edits that a quote was sent without, because the desk that sent it had not seen them.
import type { ParsedInput } from '#shared/contract.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { quoteName, quotesTable } from '#shared/sales/quotes/tables.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import { reviseQuote } from './draft.ts';
import { editLines, getDraft, saveTerms } from './edit.ts';
import { approvalsOf } from './line-rows.ts';
import { getQuoteFile } from './queries.ts';

/** Makes the edits in the next revision, and gives its id. A line that is approved stays as it was sent. */
export async function takeLeftOut(
  author: Author,
  { id, today }: ParsedInput<'quotes.takeLeftOut'>,
): Promise<string> {
  const { quote, left_out_lines } = await getQuoteFile(author.db, id);
  const approved = await approvalsOf(
    author.db,
    left_out_lines.map(({ line }) => line.id),
  );
  const edits = left_out_lines.filter(
    ({ line }) => !approved.some(({ line_id }) => line_id === line.id),
  );
  const changes = quote.left_out?.terms ?? {};
  if (quote.left_out && edits.length + Object.keys(changes).length === 0)
    throw new InvalidError('The customer has approved those lines as they were sent.');

  const next = await reviseQuote(author, { id, today });
  await editLines(author, await getDraft(author, next), edits);
  await saveTerms(author, { id: next, changes });
  await dismissLeftOut(author, { id });
  return next;
}

export async function dismissLeftOut(
  { db, record }: Author,
  { id }: { id: string },
): Promise<void> {
  const { quote } = await getQuoteFile(db, id);
  if (quote.left_out === null) return;
  await record({
    kind: 'quote.dismiss_left_out',
    table: quotesTable,
    rowId: id,
    baseVersion: quote.version,
    fields: {},
    derived: { left_out: null },
    unstored: { seen: quote.left_out },
    summary: { title: `Settle the changes left out of ${quoteName(quote)}`, details: [] },
  });
}
