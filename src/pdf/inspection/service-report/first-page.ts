// Page 1: what not to use, how the cranes came out, the summary and the signature.
import type { Content } from 'pdfmake/interfaces';
import { SEVERITY_LABELS } from '#shared/inspection/forms/definition.ts';
import type { PrintedReport } from '#shared/inspection/pdf/cranes.ts';
import { failuresOf } from '#shared/inspection/pdf/failures.ts';
import {
  countStandings,
  STANDING_LABELS,
  unsafeCranesOf,
  unsafeHeading,
  type Standing,
} from '#shared/inspection/service-reports/crane-status.ts';
import { describePartial, type Report } from '#shared/inspection/service-reports/report.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { padded, TONES, type Tone } from '#pdf/platform/badges.ts';
import { section, type Block } from '#pdf/platform/blocks.ts';
import { CELL_GAP, shortened, TEXT_WIDTH } from '#pdf/platform/page-design.ts';
import type { Pictures } from '#pdf/platform/pictures.ts';
import { heightOf, splitToFit } from '#pdf/platform/text-height.ts';
import { doNotUsePanel } from './do-not-use.ts';
import { headOfReport } from './head.ts';
import { SIGNATURE_HEIGHT, signatureBlock } from './signature.ts';

export const STANDING_TONES: Record<Standing, Tone> = {
  do_not_use: 'danger',
  findings: 'warning',
  repaired: 'info',
  clear: 'good',
  not_inspected: 'plain',
};

/** The height that is left under the tallest letterhead. */
const PAGE_HEIGHT = 585;
const TILES_HEIGHT = 62;
const HEADING_HEIGHT = 38;
/** The summary gets at least this much height before the unsafe cranes' reasons get any. */
const LEAST_SUMMARY_HEIGHT = 52;
const NOTE_PADDING = 10;

interface Part {
  blocks: Block[];
  height: number;
}

/** `overflow` is what did not fit, and comes next. */
export function firstPage(
  paper: PrintedReport,
  pictures: Pictures,
): { blocks: Block[]; overflow: Block[] } {
  const { report, summary } = paper;
  const head = headOfReport(paper);
  const notes = notesOf(paper);
  const counts = tiles(report);
  const taken = [head, counts, ...notes].reduce((sum, { height }) => sum + height, 0);
  const room = PAGE_HEIGHT - taken - SIGNATURE_HEIGHT - (summary ? HEADING_HEIGHT : 0);
  const unsafe = doNotUsePanel(
    report,
    room - Math.min(heightOf(summary, TEXT_WIDTH), LEAST_SUMMARY_HEIGHT),
  );
  const [start, rest] = splitToFit(summary, TEXT_WIDTH, Math.max(room - unsafe.height, 26));
  const words: Content = {
    text: [start, ...(rest ? [{ text: ' (continued below)', style: 'muted' }] : [])],
  };

  return {
    blocks: [
      ...head.blocks,
      ...unsafe.blocks,
      ...notes.flatMap(({ blocks }) => blocks),
      ...counts.blocks,
      ...section('Summary', summary ? [{ content: words }] : []),
      { ...signatureBlock(paper, pictures), keeps: 2 },
    ],
    overflow: [
      ...section('Summary, continued', rest ? [{ content: rest, canBreak: true }] : []),
      ...unsafe.overflow,
    ],
  };
}

function notesOf({ report, forms }: PrintedReport): Part[] {
  const failures = forms
    .filter(({ crane }) => crane === undefined)
    .flatMap((form) => {
      const failed = failuresOf(form);
      const name = [form.template_name, ...form.units.map((unit) => unit.name)];
      return failed.length > 0
        ? `${[...name, formatDate(form.form_date)].join(', ')}: ${failed.join('; ')}`
        : [];
    });
  const partial = describePartial(report);
  const isSafe =
    report.do_not_use?.length === 0 && report.cranes.length > 0 && failures.length === 0;

  return [
    ...(isSafe && partial === null
      ? [
          note(
            'good',
            'No crane at this site is tagged out, or has a Safety finding or a failed reading.',
          ),
        ]
      : []),
    ...(failures.length > 0 ? [note('warning', 'Unsatisfactory Checks', failures)] : []),
    ...(partial ? [note('warning', shortened(partial, 190))] : []),
  ];
}

function note(tone: Tone, lead: string, lines: string[] = []): Part {
  const { ink, fill } = TONES[tone];
  const width = TEXT_WIDTH - 2 * NOTE_PADDING;
  const stack = [{ text: lead, bold: true, color: ink, fontSize: 10.5 }, ...lines];
  const content: Content = {
    marginTop: 10,
    layout: padded(NOTE_PADDING, 7),
    table: { widths: [width], body: [[{ stack, fillColor: fill }]] },
  };
  return {
    blocks: [{ content, canBreak: lines.length > 8 }],
    height:
      23 +
      heightOf(lead, width, { fontSize: 10.5, bold: true }) +
      heightOf(lines.join('\n'), width),
  };
}

function tiles(report: Report): Part {
  if (report.cranes.length + unsafeCranesOf(report).length === 0) return { blocks: [], height: 0 };
  const counts = countStandings(report);
  const standings = Object.keys(STANDING_LABELS) as Standing[];
  const width = (TEXT_WIDTH + CELL_GAP) / standings.length - CELL_GAP;
  const columns = standings.map((standing) => {
    const count = counts[standing];
    const { ink, fill } = TONES[count > 0 ? STANDING_TONES[standing] : 'plain'];
    const label = standing === 'do_not_use' ? unsafeHeading(report) : STANDING_LABELS[standing];
    const stack = [
      { text: String(count), fontSize: 20, bold: count > 0, lineHeight: 1 },
      { text: label, fontSize: label.length > 16 ? 7 : 8.5, bold: count > 0 },
    ];
    const cell = { stack, color: ink, fillColor: fill, alignment: 'center' as const };
    return { width, layout: padded(0, 7), table: { widths: [width], heights: 36, body: [[cell]] } };
  });
  const open = describeOpenFindings(report);
  const caption = open ? [{ text: open, style: 'muted', marginTop: 5 }] : [];
  return {
    blocks: [{ content: [{ columns, columnGap: CELL_GAP, marginTop: 10 }, ...caption] }],
    height: TILES_HEIGHT + (open ? 18 : 0),
  };
}

/** Such as "Findings still open on this ticket: 1 Safety, 3 Repair." */
function describeOpenFindings({ cranes }: Report): Content[] | null {
  const open = cranes.flatMap(({ findings }) => findings).filter(({ status }) => status === 'open');
  const counts = Object.entries({ ...SEVERITY_LABELS, other: 'other' }).flatMap(([key, label]) => {
    const { length } = open.filter(({ severity }) => (severity ?? 'other') === key);
    const style = key === 'safety' ? 'alarm' : undefined;
    return length > 0 ? [', ', { text: `${length} ${label}`, style }] : [];
  });
  return open.length > 0
    ? ['The figures count cranes. Findings still open on this ticket: ', ...counts.slice(1), '.']
    : null;
}
