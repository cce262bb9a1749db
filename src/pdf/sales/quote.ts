import { SEVERITY_LABELS } from '#shared/inspection/forms/definition.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatMoney, formatQuantity } from '#shared/platform/money.ts';
import { formatDate, formatInZone } from '#shared/platform/wall-time.ts';
import type { QuoteFile } from '#shared/sales/quotes/calls.ts';
import {
  amountOfCharge,
  amountOfLine,
  headingOf,
  quoteTotals,
  totalsOf,
  type Line,
} from '#shared/sales/quotes/lines.ts';
import { quoteName } from '#shared/sales/quotes/tables.ts';
import { facts, remark, row, section, table, title, type Block } from '../platform/blocks.ts';
import { shortened } from '../platform/page-design.ts';
import { photoRows } from '../platform/photo-rows.ts';
import type { Pictures } from '../platform/pictures.ts';
import type { Design } from '../platform/typeset.ts';
import { chargesTable, totalsBlock } from './money-blocks.ts';

const MOST_LINES_KEPT_WHOLE = 6;
const LINES_WITH_SIGNATURE = 2;

function markOf({ quote, is_replaced }: QuoteFile): string | null {
  if (quote.sent_at === null) return 'DRAFT. Not yet an offer.';
  if (is_replaced) return 'A later revision replaces this quote.';
  return quote.state === 'withdrawn' ? 'This quote has been withdrawn.' : null;
}

/** The first page is all that the customer needs in order to answer. Each line's reasons and charges follow. */
function quoteBlocks(file: QuoteFile, pictures: Pictures): Block[] {
  const { quote, addressee } = file;
  const { lines, sent_at, valid_until } = quote;
  const mark = markOf(file);
  const isTaxed = quote.tax_rate > 0;
  const canAnswer = !file.is_replaced && quote.state !== 'withdrawn';

  return [
    title(quoteName(quote)),
    ...(mark ? [remark(mark, 'alarm')] : []),
    ...facts({
      Customer: [addressee.customer, addressee.bill_to].filter(Boolean).join('\n'),
      'For the attention of': quote.attention,
      Site: addressee.site,
      Date: sent_at && formatInZone(sent_at, deviceZone(), 'MMM d, yyyy'),
      Replaces: quote.replaces && 'Its earlier revisions, except for lines that you have approved',
      'Prepared by': quote.author_name,
      'Valid until': valid_until && formatDate(valid_until),
    }),
    ...section(quote.title, [
      ...summaryTables(lines, canAnswer),
      totalsBlock(quoteTotals(quote), 12),
    ]),
    ...(canAnswer ? answerBlocks(quote) : []),
    ...section('Terms', quote.terms ? [{ content: quote.terms, canBreak: true }] : []),
    title('The Work in Detail', true),
    ...(isTaxed ? [remark('A charge marked * is taxable.')] : []),
    ...lines.flatMap((line, index) => lineBlocks(line, index + 1, isTaxed, pictures)),
  ];
}

/** It stays on the page with the total, and says what is being signed for. */
function answerBlocks(quote: QuoteFile['quote']): Block[] {
  const { lines, tax_rate, terms } = quote;
  const offer = `${quoteName(quote)} has ${countOf(lines.length, 'line')}, for ${formatMoney(totalsOf(lines, tax_rate).total)} in all${terms ? ', on the terms that follow' : ''}.`;
  const blocks = section('Your Answer', [
    remark(
      `${offer} Mark each line as approved or declined, and return each page that lists the lines.`,
    ),
    ...['Purchase order', 'Name and title', 'Signature and date'].map((label) =>
      row(label, { text: ' ', margin: [0, 0, 0, 9] }),
    ),
  ]);
  return blocks.map((block) => ({ ...block, keeps: 1 }));
}

/** The last table is never split, so the page that is signed always has lines on it. */
function summaryTables(lines: Line[], canAnswer: boolean): Block[] {
  const split = lines.length > MOST_LINES_KEPT_WHOLE ? lines.length - LINES_WITH_SIGNATURE : 0;
  const last = { ...summaryTable(lines.slice(split), split, canAnswer), canBreak: false };
  return split === 0 ? [last] : [summaryTable(lines.slice(0, split), 0, canAnswer), last];
}

function summaryTable(lines: Line[], linesBefore: number, canAnswer: boolean): Block {
  const boxes = canAnswer ? ['Approve', 'Decline'] : [];
  return table(
    [
      ...boxes.map((title) => ({ title, width: 46, alignment: 'center' as const })),
      { title: 'Line' },
      { title: 'Priority', width: 50 },
      { title: 'Amount', width: 76, alignment: 'right' },
    ],
    lines.map((line, index) => {
      const severity = line.finding?.severity;
      const tick = {
        canvas: [{ type: 'rect' as const, x: 0, y: 1, w: 10, h: 10, lineWidth: 0.7 }],
      };
      return [
        ...boxes.map(() => tick),
        [
          `${linesBefore + index + 1}. ${shortened(headingOf(line), 200)}`,
          { text: shortened(line.work ?? '', 200), style: 'muted' },
        ],
        {
          text: severity ? SEVERITY_LABELS[severity] : '',
          style: severity === 'safety' ? 'alarm' : undefined,
        },
        formatMoney(amountOfLine(line)),
      ];
    }),
  );
}

function lineBlocks(line: Line, number: number, isTaxed: boolean, pictures: Pictures): Block[] {
  const photos = line.finding?.photos.flatMap(({ id }) => pictures.get(id) ?? []) ?? [];
  const charges = line.charges.map((charge) => [
    charge.label + (isTaxed && charge.is_taxable ? ' *' : ''),
    formatQuantity(charge.quantity),
    formatMoney(charge.price),
    formatMoney(amountOfCharge(charge)),
  ]);
  return section(`${number}. ${headingOf(line)}`, [
    ...facts({
      Crane: line.finding?.crane_facts,
      Found: line.description,
      Recommended: line.work,
      Reference: line.finding?.rule,
    }),
    ...photoRows(line.title, photos),
    ...(charges.length > 0 ? [chargesTable('Labor and parts', charges)] : []),
    totalsBlock([{ label: `Line ${number}`, value: formatMoney(amountOfLine(line)) }]),
  ]);
}

export const QUOTE: Design<QuoteFile> = {
  titleOf: ({ quote }) => quoteName(quote) + (quote.sent_at === null ? ' (draft)' : ''),
  blocksOf: quoteBlocks,
};
