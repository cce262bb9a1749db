// The model's rules for quotes, parts and billing. Both desks stay admins, so nothing is refused for want of a role.
import { isDeepStrictEqual } from 'node:util';
import type { Records, Verdict, WireOperation } from '../records.ts';
import type { Answer, Books, Quote, SentCopy } from './records.ts';

interface RowEdit {
  row: Record<string, unknown>;
  was: object | null;
  charges?: RowEdit[];
}

/** Undefined for an operation that another story's rules are to judge. */
export function judgeSalesWork(records: Records, operation: WireOperation): Verdict | undefined {
  const { books, tickets } = records;
  const { kind, row_id, fields } = operation;
  if (kind === 'quote.create' && !books.quotes.has(row_id))
    books.quotes.set(row_id, { state: 'draft', replaces: fields.replaces as string | null });
  const answers = kind === 'quote.answer' ? (fields.answers as Answer[]) : [];
  if (answers.some(({ ticket_id }) => ticket_id && !tickets.has(ticket_id))) return 'refused';
  if (kind.startsWith('quote.')) return judgeQuoteWork(books, operation);

  if (kind === 'ticket.update' && fields.status === 'completed' && tickets.has(row_id))
    tickets.get(row_id)!.isCompleted = true;
  if (kind === 'part_use.create')
    books.partUses.set(row_id, fields as { ticket_id: string; quantity: string });
  if (kind === 'billing.issue')
    books.runs.set(row_id, { number: fields.number, bills: fields.bills });
  if (kind === 'billing.set_terms') return tickets.get(row_id)?.isCompleted ? 'applied' : 'refused';
  return ['part_use.create', 'billing.issue', 'prices.set'].includes(kind) ? 'applied' : undefined;
}

function judgeQuoteWork(books: Books, { kind, row_id, fields }: WireOperation): Verdict {
  const quote = books.quotes.get(row_id);
  if (!quote) return 'refused';
  if (kind === 'quote.send') return send(books, quote, fields as unknown as SentCopy);
  if (kind === 'quote.answer') return answer(books, row_id, fields.answers as GivenAnswer[]);
  if (kind === 'quote.withdraw' && ['draft', 'sent'].includes(quote.state))
    quote.state = 'withdrawn';
  if (kind === 'quote.edit_rows') {
    editRows(books, row_id, fields.edits as RowEdit[]);
    if (quote.sent) books.races.push('an edit arrives after its quote was sent');
  }
  return 'applied';
}

/** For each field, the edit that arrives last wins. */
function editRows(books: Books, parent: string, edits: RowEdit[]) {
  for (const { row, was, charges = [] } of edits) {
    const path = `${parent} ${row.key}`;
    const stored = books.rows.get(path) ?? { ...row };
    for (const [field, seen] of Object.entries(was ?? {})) {
      if (stored[field] !== seen && stored[field] !== row[field])
        books.races.push('two desks edit one charge');
      stored[field] = row[field];
    }
    books.rows.set(path, stored);
    editRows(books, path, charges);
  }
}

function send({ quotes, races }: Books, quote: Quote, copy: SentCopy): Verdict {
  if (quote.sent) {
    races.push('two desks send one draft');
    return isDeepStrictEqual(quote.sent, copy) ? 'applied' : 'refused';
  }
  Object.assign(quote, { state: 'sent', sent: copy });
  const earlier = quotes.get(quote.replaces ?? '');
  if (earlier?.state === 'sent') earlier.state = 'replaced';
  return 'applied';
}

type GivenAnswer = Answer & { was_approved: boolean | null };

function answer({ quotes, answers, races }: Books, quoteId: string, given: GivenAnswer[]): Verdict {
  const quote = quotes.get(quoteId)!;
  const lines = quote.sent?.sent_lines ?? [];
  const isApprovedElsewhere = (lineId: string) =>
    [...answers.values()].some(
      (one) => one.line_id === lineId && one.is_approved && one.quote_id !== quoteId,
    );
  const laterThan = (id: string): Quote[] =>
    [...quotes].flatMap(([laterId, later]) =>
      later.replaces === id ? [later, ...laterThan(laterId)] : [],
    );
  const isReplaced = (lineId: string) =>
    laterThan(quoteId).some(
      ({ sent }) =>
        sent &&
        (!answers.get(`${quoteId} ${lineId}`)?.ticket_id ||
          sent.sent_lines.some(({ id }) => id === lineId)),
    );
  const isAllowed = ({ line_id, was_approved }: GivenAnswer) =>
    lines.some(({ id }) => id === line_id) &&
    (answers.get(`${quoteId} ${line_id}`)?.is_approved ?? null) === was_approved &&
    (was_approved || !(isApprovedElsewhere(line_id) || isReplaced(line_id)));
  if (!given.every(isAllowed)) {
    races.push("an answer meets another desk's");
    return 'refused';
  }

  for (const { line_id, is_approved, ticket_id } of given)
    answers.set(`${quoteId} ${line_id}`, { quote_id: quoteId, line_id, is_approved, ticket_id });
  if (
    quote.state === 'sent' &&
    lines.every(({ id }) => answers.has(`${quoteId} ${id}`) || isApprovedElsewhere(id))
  )
    quote.state = 'answered';
  return 'applied';
}
