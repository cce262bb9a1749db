// The top of page 1: whose report it is, and of what work.
import type { Content } from 'pdfmake/interfaces';
import type { PrintedReport } from '#shared/inspection/pdf/cranes.ts';
import { describeHours, type Report } from '#shared/inspection/service-reports/report.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { overline } from '#pdf/platform/badges.ts';
import type { Block } from '#pdf/platform/blocks.ts';
import { CELL_GAP, shortened, TEXT_WIDTH } from '#pdf/platform/page-design.ts';
import { heightOf } from '#pdf/platform/text-height.ts';

const COLUMNS = 4;
const COLUMN_WIDTH = (TEXT_WIDTH + CELL_GAP) / COLUMNS - CELL_GAP;
const TITLE_HEIGHT = 34;
const MOST_DATES_LISTED = 3;

interface Fact {
  label: string;
  value: string;
  width: number;
}

export function headOfReport({ report, signature }: PrintedReport): {
  blocks: Block[];
  height: number;
} {
  const { number, revision, replaces } = report;
  const marks = [revision > 1 && `Revision ${revision}`, replaces && `replaces ${replaces}`].filter(
    Boolean,
  );
  const title: Content = {
    columns: [
      { width: 190, text: 'Service Report', fontSize: 22, bold: true },
      {
        alignment: 'right',
        stack: [
          {
            text: [number, ...(signature ? [] : [{ text: '  UNSIGNED', style: 'alarm' }])],
            bold: true,
            fontSize: 11,
            marginTop: marks.length > 0 ? 0 : 10,
          },
          ...(marks.length > 0 ? [{ text: marks.join(', '), style: 'muted' }] : []),
        ],
      },
    ],
  };
  const rows = rowsOf(report);
  const heights = rows.map(
    (row) => 17 + Math.max(...row.map(({ value, width }) => heightOf(value, width))),
  );
  return {
    blocks: [title, ...rows.map(rowContent)].map((content) => ({ content })),
    height: heights.reduce((sum, height) => sum + height, TITLE_HEIGHT),
  };
}

/** Facts with no value are left out. */
function rowsOf(report: Report): Fact[][] {
  const { dates, technicians } = report;
  const facts: [label: string, value: string | null, columns: number][] = [
    ['Customer', report.customer, 1],
    ['Site', report.site, 1],
    ['Work', [report.ticket, report.equipment, report.job].filter(Boolean).join('\n'), 2],
    [dates.length > 1 ? 'Dates' : 'Date', describeDates(dates), 1],
    [technicians.length > 1 ? 'Technicians' : 'Technician', technicians.join(', '), 1],
    ['Hours on site', describeHours(report), 1],
    ['Purchase order', report.purchase_order, 1],
  ];
  const rows: Fact[][] = [];
  let used = COLUMNS;
  for (const [label, value, columns] of facts) {
    if (!value) continue;
    if (used + columns > COLUMNS) {
      rows.push([]);
      used = 0;
    }
    used += columns;
    const lines = value.split('\n').map((line) => shortened(line, 100 * columns));
    const width = columns * (COLUMN_WIDTH + CELL_GAP) - CELL_GAP;
    rows.at(-1)?.push({ label, value: lines.join('\n'), width });
  }
  return rows;
}

function rowContent(row: Fact[]): Content {
  return {
    marginTop: 7,
    columnGap: CELL_GAP,
    columns: row.map(({ label, value, width }) => ({ width, stack: [overline(label), value] })),
  };
}

function describeDates(dates: string[]): string {
  const printed = dates.map((date) => formatDate(date));
  return printed.length > MOST_DATES_LISTED
    ? `${printed.length} days, ${printed[0]} to ${printed.at(-1)}`
    : printed.join('\n');
}
