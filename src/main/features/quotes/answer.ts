// The customer's answer, and the repair ticket that it makes. The twin of `private.answer_quote`.
import type { ParsedInput } from '../../../shared/contract.ts';
import { siteLabel } from '../../../shared/customers/tables.ts';
import { defectsTable } from '../../../shared/defects/tables.ts';
import { AppError } from '../../../shared/errors.ts';
import { formatQuantity } from '../../../shared/money.ts';
import type { QuoteFile } from '../../../shared/quotes/calls.ts';
import { headingOf, type Line } from '../../../shared/quotes/lines.ts';
import {
  quoteAnswersTable,
  quoteName,
  quotesTable,
  type QuoteAnswer,
} from '../../../shared/quotes/tables.ts';
import { ticketsTable } from '../../../shared/tickets/tables.ts';
import { shortCode } from '../../../shared/values.ts';
import { mirroredId } from '../../db/mirrored-id.ts';
import type { Database } from '../../db/open.ts';
import { findRow, getRow } from '../../db/rows.ts';
import { together, type Change, type ChangedRow } from '../../sync/change.ts';
import { creationOf } from '../entries/changes.ts';
import type { Author } from '../users/author.ts';
import { getQuoteFile } from './queries.ts';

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
  if (quote.sent_at === null) throw new AppError('invalid', 'That quote has not been sent.');
  const verdicts = newVerdicts(file, request);
  if (verdicts.length === 0) return;
  const approved = verdicts.filter(({ answer }) => answer.is_approved).map(({ line }) => line);
  await checkApprovable(db, file, approved);

  const answered = new Set(
    [...file.answers, ...verdicts.map(({ answer }) => answer)].map(({ line_id }) => line_id),
  );
  const isWhole = quote.state === 'sent' && answered.size === quote.lines.length;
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
  const ticket = approved.length > 0 ? await repairTicket(author, file, approved, request) : null;
  await record(ticket ? together(title, ticket, change) : change);
}

function newVerdicts({ quote, answers }: QuoteFile, request: Request): Verdict[] {
  const { answered_by, answered_on, po_number } = request;
  return quote.lines.flatMap((line) => {
    const is_approved = request.verdicts[line.id];
    const earlier = answers.find(({ line_id }) => line_id === line.id);
    if (is_approved === undefined || is_approved === earlier?.is_approved) return [];
    const ticket_id = is_approved ? request.ticket_id : null;
    const answer = {
      quote_id: quote.id,
      line_id: line.id,
      is_approved,
      answered_by,
      answered_on,
      po_number,
      ticket_id,
    };
    return { line, earlier, answer };
  });
}

async function checkApprovable(
  db: Database,
  { overtaken }: QuoteFile,
  lines: Line[],
): Promise<void> {
  for (const line of lines) {
    const twin = await db
      .selectFrom('quote_answers')
      .select('id')
      .where('line_id', '=', line.id)
      .where('is_approved', '=', 1)
      .executeTakeFirst();
    if (twin)
      throw new AppError('invalid', `"${headingOf(line)}" is approved in another revision.`);
    if (overtaken.includes(line.id))
      throw new AppError(
        'invalid',
        `"${headingOf(line)}" has been closed, or put on another ticket, since it was quoted.`,
      );
  }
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

  const otherTicket = finding.ticket_id === earlier?.ticket_id ? null : finding.ticket_id;
  const fields = {
    ticket_id: answer.ticket_id ?? otherTicket,
    ...(earlier && { declined_by: null, declined_on: null }),
    ...(!answer.is_approved && {
      declined_by: answer.answered_by,
      declined_on: answer.answered_on,
    }),
  };
  return [own, { table: defectsTable, rowId: finding.id, baseVersion: finding.version, fields }];
}

/** A technician reads it, so it has the work and the parts to bring, and no price. */
async function repairTicket(
  author: Author,
  { quote }: QuoteFile,
  lines: Line[],
  { ticket_id, po_number }: Request,
): Promise<Change | null> {
  const { db } = author;
  const site = await getRow(db, 'sites', quote.site_id, 'site');
  const finding = await findRow(
    db,
    'defects',
    lines.find((line) => line.finding)?.finding?.id ?? null,
  );
  const foundOn = await findRow(db, 'service_tickets', finding?.found_on_ticket_id ?? null);
  const cranes = new Set(lines.flatMap((line) => line.finding?.crane ?? []));
  const source = [quoteName(quote), po_number && `purchase order ${po_number}`]
    .filter(Boolean)
    .join(', ');
  const { description, equipment_name, site_name } = ticketsTable.fields;

  const entry = ticketsTable.entry.parse({
    ticket_number: `R-${shortCode(ticket_id)}`,
    title: quote.title,
    description: [...lines.map(workOrderOf), `${source}.`].join('\n\n').slice(0, description.max),
    priority: lines.some((line) => line.finding?.severity === 'safety') ? 'high' : 'medium',
    site_id: site.id,
    site_name: siteLabel(site).slice(0, site_name.max),
    equipment_name: [...cranes].join(', ').slice(0, equipment_name.max),
    job_id: foundOn?.job_id ?? null,
  });
  return creationOf(author, ticketsTable, { id: ticket_id, entry });
}

function workOrderOf(line: Line): string {
  const parts = line.charges
    .filter(({ is_part }) => is_part)
    .map(({ quantity, label }) => `${formatQuantity(quantity)} × ${label}`);
  return [headingOf(line), line.work, parts.length > 0 && `Parts: ${parts.join('; ')}`]
    .filter(Boolean)
    .join('\n');
}
