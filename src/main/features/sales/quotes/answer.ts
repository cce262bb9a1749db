// The customer's answer to a quote.
// The server has this rule too, as `private.answer_quote`. quotes-agreement.test.ts checks that they agree.
import type { ParsedInput } from '#shared/contract.ts';
import { defectsTable } from '#shared/inspection/defects/tables.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { localDate, systemZone } from '#shared/platform/wall-time.ts';
import { whyNotAnswerable } from '#shared/sales/quotes/answers.ts';
import type { QuoteFile } from '#shared/sales/quotes/calls.ts';
import { headingOf, type Line } from '#shared/sales/quotes/lines.ts';
import {
  quoteAnswersTable,
  quoteName,
  quotesTable,
  type QuoteAnswer,
} from '#shared/sales/quotes/tables.ts';
import { ticketsTable } from '#shared/work/tickets/tables.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import type { Database } from '#main/db/open.ts';
import { findRow } from '#main/db/rows.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import { updateOf } from '#main/features/platform/crud/changes.ts';
import { together, type Change, type ChangedRow } from '#main/sync/change.ts';
import { getQuoteFile } from './queries.ts';
import { repairTicket } from './repair-ticket.ts';

type Request = ParsedInput<'quotes.answer'>;

interface Verdict {
  line: Line;
  earlier: QuoteAnswer | undefined;
  answer: Omit<QuoteAnswer, 'id' | 'version'>;
}

export async function answerQuote(author: Author, request: Request): Promise<void> {
  const { db, record } = author;
  const file = await getQuoteFile(db, request.id);
  const { quote } = file;
  if (quote.sent_at === null) throw new InvalidError('That quote has not been sent.');
  const verdicts = await newVerdicts(db, file, request);
  if (verdicts.length === 0) return;
  const approved = verdicts.filter(({ answer }) => answer.is_approved);
  for (const { line, answer } of verdicts) {
    const problem = whyNotAnswerable(file, line, answer.is_approved);
    if (problem !== null) throw new InvalidError(problem);
  }
  if (request.answered_on > localDate(author.now, systemZone()))
    throw new InvalidError('The date cannot be after today.', 'answered_on');

  const answered = [...file.answers, ...verdicts.map(({ answer }) => answer)].map(
    ({ line_id }) => line_id,
  );
  const isWhole =
    quote.state === 'sent' &&
    quote.lines.every(({ id }) => [...answered, ...file.approved_elsewhere].includes(id));
  const rows = [];
  for (const verdict of verdicts) rows.push(...(await rowsOf(db, verdict)));
  const title = `Answer to ${quoteName(quote)}`;
  const change: Change = {
    kind: 'quote.answer',
    table: quotesTable,
    rowId: quote.id,
    baseVersion: quote.version,
    fields: {},
    derived: { state: isWhole ? 'answered' : quote.state },
    unstored: {
      answers: verdicts.map(({ answer, earlier }) => ({
        ...answer,
        was_approved: earlier?.is_approved ?? null,
      })),
    },
    others: rows,
    summary: {
      title,
      details: verdicts.map(({ line, answer }) => ({
        label: headingOf(line),
        value: answer.is_approved ? 'Approved' : 'Declined',
      })),
    },
  };
  const fresh = approved
    .filter(({ answer }) => answer.ticket_id === request.ticket_id)
    .map(({ line }) => line);
  const steps = [
    fresh.length > 0 ? await repairTicket(author, file, fresh, request) : null,
    ...(await reopenings(author, approved)),
  ].filter((step) => step !== null);
  const [first, ...rest] = steps;
  await record(first ? together(title, first, ...rest, change) : change);
}

/** A line keeps the repair ticket that it already has, unless that ticket was deleted. */
async function newVerdicts(
  db: Database,
  { quote, answers }: QuoteFile,
  request: Request,
): Promise<Verdict[]> {
  const { answered_by, answered_on } = request;
  const verdicts: Verdict[] = [];
  for (const line of quote.lines) {
    const is_approved = request.verdicts[line.id];
    const earlier = answers.find(({ line_id }) => line_id === line.id);
    if (is_approved === undefined || is_approved === earlier?.is_approved) continue;
    const repair = await findRow(db, 'service_tickets', earlier?.ticket_id ?? null);
    const answer = {
      ...{ quote_id: quote.id, line_id: line.id, is_approved, answered_by, answered_on },
      defect_id: line.finding?.id ?? null,
      po_number: request.po_number ?? earlier?.po_number ?? null,
      ticket_id:
        is_approved && repair?.deleted_at !== null ? request.ticket_id : (repair?.id ?? null),
    };
    verdicts.push({ line, earlier, answer });
  }
  return verdicts;
}

/** Reopens each completed ticket that gets an open finding back. */
async function reopenings(author: Author, approved: Verdict[]): Promise<(Change | null)[]> {
  const changes = new Map<string, Change | null>();
  for (const { answer } of approved) {
    const repair = await findRow(author.db, 'service_tickets', answer.ticket_id);
    const finding = await findRow(author.db, 'defects', answer.defect_id);
    if (repair?.status === 'completed' && finding?.status === 'open')
      changes.set(
        repair.id,
        await updateOf(author, ticketsTable, { ...repair, changes: { status: 'open' } }),
      );
  }
  return [...changes.values()];
}

async function rowsOf(db: Database, { line, earlier, answer }: Verdict): Promise<ChangedRow[]> {
  const id = mirroredId(answer.quote_id, line.id);
  const own = {
    table: quoteAnswersTable,
    rowId: id,
    baseVersion: earlier?.version ?? 0,
    fields: answer,
    derived: earlier ? {} : { id, version: 0 },
  };
  const finding = await findRow(db, 'defects', line.finding?.id ?? null);
  if (finding?.status !== 'open') return [own];

  const otherTicket = finding.ticket_id === answer.ticket_id ? null : finding.ticket_id;
  const fields = answer.is_approved
    ? { ticket_id: answer.ticket_id, declined_by: null, declined_on: null }
    : { ticket_id: otherTicket, declined_by: answer.answered_by, declined_on: answer.answered_on };
  return [own, { table: defectsTable, rowId: finding.id, baseVersion: finding.version, fields }];
}
