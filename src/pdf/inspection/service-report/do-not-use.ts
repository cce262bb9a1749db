// The panel that a plant manager reads first. It names every unsafe crane, with as much of why as fits.
import type { Content, TableCell } from 'pdfmake/interfaces';
import {
  reasonsOf,
  statusInWords,
  unsafeCranesOf,
  unsafeHeading,
} from '#shared/inspection/service-reports/crane-status.ts';
import type { Report, UnsafeCrane } from '#shared/inspection/service-reports/report.ts';
import { statusUnder } from '#shared/inspection/tag-outs/tables.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { padded, TONES } from '#pdf/platform/badges.ts';
import { fact, section, type Block } from '#pdf/platform/blocks.ts';
import { shortened, TEXT_WIDTH } from '#pdf/platform/page-design.ts';
import { heightOf } from '#pdf/platform/text-height.ts';

const PADDING = 10;
const INNER_WIDTH = TEXT_WIDTH - 2 * PADDING;
const NAME_WIDTH = 140;
const REASON_WIDTH = INNER_WIDTH - NAME_WIDTH - 2 * PADDING;
const BAR_HEIGHT = 42;
const ROW_PADDING = 9;
const { ink, fill } = TONES.danger;

interface Rows {
  cells: TableCell[][];
  height: number;
}

interface Panel {
  blocks: Block[];
  height: number;
  /** What page 1 had no room for. */
  overflow: Block[];
}

/** `room` is the height that is free on page 1. Every crane is named, even if that takes more. */
export function doNotUsePanel(report: Report, room: number): Panel {
  const cranes = unsafeCranesOf(report);
  if (cranes.length === 0) return { blocks: [], height: 0, overflow: [] };

  const whole = withReasons(cranes);
  const rows =
    [whole, withStatus(cranes)].find(({ height }) => BAR_HEIGHT + height <= room) ??
    namesOnly(cranes);
  const count = countOf(cranes.length, 'crane');
  const bar: Content = {
    color: 'white',
    columns: [
      {
        text: unsafeHeading(report).toUpperCase(),
        bold: true,
        fontSize: 16,
        characterSpacing: 0.6,
      },
      {
        width: 170,
        text: rows === whole ? count : `${count}. The reasons follow.`,
        bold: true,
        alignment: 'right',
        marginTop: 5,
      },
    ],
  };
  const content: Content = {
    marginTop: 12,
    layout: {
      ...padded(PADDING, 5),
      hLineWidth: (index, { table }) => (index === 0 || index === table.body.length ? 1 : 0.5),
      vLineWidth: (index) => (index === 1 ? 0 : 1),
      hLineColor: (index, { table }) => (index > 1 && index < table.body.length ? '#e9b8b8' : ink),
      vLineColor: ink,
      fillColor: (index) => (index === 0 ? ink : fill),
    },
    table: {
      widths: [NAME_WIDTH - 1, REASON_WIDTH - 1],
      body: [[{ stack: [bar], colSpan: 2 }, ''], ...rows.cells],
    },
  };
  const details = cranes.flatMap((crane) =>
    fact(crane.name, reasonsOf(crane).join('\n'), { lead: [status(crane)] }),
  );
  return {
    blocks: [{ content, canBreak: true }],
    height: BAR_HEIGHT + rows.height,
    overflow: rows === whole ? [] : section(`${unsafeHeading(report)}: the reasons`, details),
  };
}

function statusText(crane: UnsafeCrane): string {
  const isRestricted =
    statusUnder(crane.tag_outs) === 'restricted' && !crane.tag_outs.some((one) => one.is_refused);
  return (
    statusInWords(crane) +
    (isRestricted && !crane.is_undecided ? '. Use it only as its tag allows' : '')
  );
}

function status(crane: UnsafeCrane): Content {
  return { text: statusText(crane), style: 'alarm' };
}

function withReasons(cranes: UnsafeCrane[]): Rows {
  const heights = cranes.map((crane) =>
    Math.max(
      heightOf(crane.name, NAME_WIDTH, { fontSize: 12, bold: true }) +
        heightOf(crane.bay ?? '', NAME_WIDTH),
      heightOf(statusText(crane), REASON_WIDTH, { bold: true }) +
        heightOf(reasonsOf(crane).join('\n'), REASON_WIDTH),
    ),
  );
  return {
    height: heights.reduce((sum, height) => sum + height + ROW_PADDING, 0),
    cells: cranes.map((crane) => [
      [
        { text: crane.name, bold: true, fontSize: 12 },
        ...(crane.bay ? [{ text: crane.bay, style: 'muted' }] : []),
      ],
      [status(crane), ...reasonsOf(crane)],
    ]),
  };
}

function withStatus(cranes: UnsafeCrane[]): Rows {
  const words = (crane: UnsafeCrane): string =>
    shortened(`${statusText(crane)}. ${reasonsOf(crane).join(' ')}`, 62);
  const heights = cranes.map((crane) =>
    Math.max(
      heightOf(crane.name, NAME_WIDTH, { bold: true }),
      heightOf(words(crane), REASON_WIDTH),
    ),
  );
  return {
    height: heights.reduce((sum, height) => sum + height + ROW_PADDING, 0),
    cells: cranes.map((crane) => [{ text: crane.name, bold: true }, words(crane)]),
  };
}

function namesOnly(cranes: UnsafeCrane[]): Rows {
  const text = cranes.map(({ name }) => name.replaceAll(' ', '\u00a0')).join('  ·  ');
  const fontSize = text.length > 700 ? 8.5 : 11;
  return {
    height: heightOf(text, INNER_WIDTH, { fontSize, bold: true }) + ROW_PADDING,
    cells: [[{ text, bold: true, fontSize, colSpan: 2 }, '']],
  };
}
