import type { Content } from 'pdfmake/interfaces';
import type { PrintedReport } from '#shared/inspection/pdf/cranes.ts';
import { reportTitle } from '#shared/inspection/service-reports/report.ts';
import { formatFullMoment } from '#shared/platform/wall-time.ts';
import { overline, padded } from '#pdf/platform/badges.ts';
import type { Block } from '#pdf/platform/blocks.ts';
import { RULE, TEXT_WIDTH } from '#pdf/platform/page-design.ts';
import { drawn } from '#pdf/platform/photo-rows.ts';
import type { Pictures } from '#pdf/platform/pictures.ts';

export const SIGNATURE_HEIGHT = 92;
const INK_SIZE: [number, number] = [190, 54];
const PADDING = 10;

/** The signature block names its report, so that it cannot be attached to another. */
export function signatureBlock(
  { report, outcome, signature, submitted_at }: PrintedReport,
  pictures: Pictures,
): Block {
  const unfinished =
    report.replaces === null
      ? 'This ticket has not been closed out.'
      : `The work has changed since report ${report.replaces}, and has not been closed out again.`;
  const words: Content[] = [
    overline('Customer'),
    { text: submitted_at === null ? unfinished : outcome, bold: true },
    submitted_at === null ? '' : formatFullMoment(submitted_at, report.time_zone),
    {
      text: `${signature ? 'I have been shown this report: ' : ''}${reportTitle(report)}`,
      style: 'caption',
      marginTop: 3,
    },
  ];
  const mark: Content = signature
    ? drawn(pictures.get(signature), INK_SIZE)
    : { text: 'Not signed', style: 'alarm', fontSize: 14, alignment: 'center', marginTop: 14 };
  const [inkWidth] = INK_SIZE;
  return {
    content: {
      marginTop: 14,
      layout: {
        ...padded(PADDING, 8),
        hLineWidth: () => 0.5,
        vLineWidth: () => 0.5,
        hLineColor: RULE,
        vLineColor: RULE,
      },
      table: {
        widths: [TEXT_WIDTH - inkWidth - 4 * PADDING - 1.5, inkWidth],
        body: [[words, mark]],
      },
    },
  };
}
