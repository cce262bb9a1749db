// A finding, a repair or a tag-out: a badge, its words beside it, and its photos below.
import type { Content } from 'pdfmake/interfaces';
import { DEFECT_STATUS_LABELS } from '#shared/inspection/defects/defect.ts';
import { SEVERITY_LABELS } from '#shared/inspection/forms/definition.ts';
import { describeDecline, describeRepair } from '#shared/inspection/service-reports/findings.ts';
import type { PrintedFinding } from '#shared/inspection/service-reports/report.ts';
import { formatInZone } from '#shared/platform/wall-time.ts';
import { badge, type Tone } from '../platform/badges.ts';
import { isLong, ruled, type Block } from '../platform/blocks.ts';
import { CELL_GAP, TEXT_WIDTH } from '../platform/page-design.ts';
import { photoStrip } from '../platform/photo-rows.ts';
import type { Pictures } from '../platform/pictures.ts';

const BADGE_WIDTH = 58;
const INDENT = BADGE_WIDTH + CELL_GAP;
const SEVERITY_TONES = { safety: 'danger', repair: 'warning', monitor: 'plain' } as const;

interface Entry {
  mark: [words: string, tone: Tone];
  title: string;
  /** Each line has an optional bold label. A line with no text is left out. */
  lines: [lead: string | null, words: string | null | undefined][];
  footnote?: string;
  photos?: { id: string; caption?: string }[];
}

export function entryBlocks(entry: Entry, pictures: Pictures): Block[] {
  const { mark, title, footnote, photos = [] } = entry;
  const lines = entry.lines.flatMap(([lead, words]) => (words ? { lead, words } : []));
  const shown = photos.flatMap(({ id, caption }) => {
    const picture = pictures.get(id);
    return picture ? { picture, caption } : [];
  });
  const words: Content[] = [
    { text: title, bold: true },
    ...lines.map(({ lead, words: text }) => ({
      text: lead === null ? text : [{ text: `${lead}: `, bold: true }, text],
    })),
    ...(footnote ? [{ text: footnote, style: 'caption', marginTop: 1 }] : []),
  ];
  return [
    {
      canBreak: isLong([title, ...lines.map((line) => line.words)].join(' ')),
      content: {
        layout: ruled({ closes: shown.length === 0 }),
        table: {
          widths: [BADGE_WIDTH, TEXT_WIDTH - INDENT],
          body: [[badge(...mark, BADGE_WIDTH), words]],
        },
      },
    },
    ...photoStrip(shown, INDENT),
  ];
}

type Fault = Pick<
  PrintedFinding,
  'part' | 'severity' | 'description' | 'recommendation' | 'rule' | 'photos'
>;

/** A fault as its inspection reported it. */
export function faultEntry(fault: Fault): Entry {
  const { part, severity, description, recommendation, rule, photos } = fault;
  return {
    mark: severity ? [SEVERITY_LABELS[severity], SEVERITY_TONES[severity]] : ['Finding', 'warning'],
    title: part,
    lines: [
      [null, description],
      ['Recommended', recommendation],
    ],
    footnote: rule ?? undefined,
    photos,
  };
}

interface Printing {
  zone: string;
  /** Why the repair ticket did not repair it. */
  notRepaired?: string;
  /** Prints a closed finding's recommendation, which is normally left out because it reads like work still to do. */
  keepsAdvice?: boolean;
}

/** A finding in its current state, open or closed. */
export function findingEntry(finding: PrintedFinding, printing: Printing): Entry {
  const { zone, notRepaired, keepsAdvice = false } = printing;
  const { status, severity, description, recommendation, rule, repair_photos = [] } = finding;
  const fault = faultEntry(finding);
  const found = `Found ${formatInZone(finding.reported_at, zone, 'MMM d, yyyy')}`;
  const footnote = [found, rule].filter(Boolean).join('  ·  ');
  const decline = describeDecline(finding);
  if (status === 'open')
    return {
      ...fault,
      footnote,
      lines: [...fault.lines, ['Not repaired', notRepaired], [null, decline]],
    };

  const isRepaired = status === 'repaired';
  return {
    mark: isRepaired ? [DEFECT_STATUS_LABELS.repaired, 'info'] : ['Closed', 'plain'],
    title: finding.part,
    lines: [
      [null, describeRepair(finding, zone)],
      [severity ? `Was a ${SEVERITY_LABELS[severity]} finding` : 'Was', description],
      ['Recommended', keepsAdvice ? recommendation : null],
      [null, decline],
    ],
    footnote,
    photos: [
      ...finding.photos.map(({ id }) => ({ id, caption: isRepaired ? 'Before' : undefined })),
      ...repair_photos.map(({ id }) => ({ id, caption: 'After' })),
    ],
  };
}
