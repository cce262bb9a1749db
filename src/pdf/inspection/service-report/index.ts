// The Service Report: a ticket's one PDF for the customer.
import type { Content } from 'pdfmake/interfaces';
import { SEVERITY_LABELS } from '#shared/inspection/forms/definition.ts';
import type { PrintedReport } from '#shared/inspection/pdf/cranes.ts';
import type { PrintedForm } from '#shared/inspection/pdf/forms.ts';
import {
  mostSevereFirst,
  resultInWords,
  standingInWords,
  standingOf,
  unsafeCranesOf,
} from '#shared/inspection/service-reports/crane-status.ts';
import type { Report, ReportedCrane } from '#shared/inspection/service-reports/report.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { badge, overline } from '#pdf/platform/badges.ts';
import { onNewPage, remark, section, table, type Block } from '#pdf/platform/blocks.ts';
import { shortened, TEXT_WIDTH } from '#pdf/platform/page-design.ts';
import type { Pictures } from '#pdf/platform/pictures.ts';
import { entryBlocks, findingEntry } from '../finding-content.ts';
import { formBlocks } from '../form-content.ts';
import { inspectionBlocks } from '../inspection-content.ts';
import { tagOutBlocks } from '../tag-out-content.ts';
import { firstPage, STANDING_TONES } from './first-page.ts';

const STATUS_WIDTH = 80;
/** A long list starts a new page after this many cranes, to limit how many pages are in memory at once. */
const CRANES_PER_PART = 12;

export function serviceReportBlocks(paper: PrintedReport, pictures: Pictures): Block[] {
  const { report, forms } = paper;
  const { blocks, overflow } = firstPage(paper, pictures);
  const cranes = mostSevereFirst(report);
  const byCrane = (blocksOf: (crane: ReportedCrane) => Block[]): Block[] =>
    cranes
      .map((crane) => section(crane.name, blocksOf(crane), 'crane'))
      .filter(({ length }) => length > 0)
      .flatMap((blocks, index) =>
        index > 0 && index % CRANES_PER_PART === 0 ? onNewPage(blocks) : blocks,
      );
  const longList = (blocks: Block[]): Block[] =>
    cranes.length > CRANES_PER_PART ? onNewPage(blocks) : blocks;
  const hasWithdrawn = cranes.some(({ findings }) =>
    findings.some(({ status }) => status === 'no_repair_needed'),
  );
  const others = forms.filter(({ id }) => report.other_forms.some((other) => other.id === id));

  return [
    ...blocks,
    ...overflow,
    ...section('Cranes', cranes.length > 0 ? [cranesTable(cranes, report)] : []),
    ...section('Tag-outs', tagOuts(report)),
    ...longList(
      section(
        'Open Findings',
        byCrane((crane) => findingBlocks(crane, paper, pictures, true)),
      ),
    ),
    ...section(
      hasWithdrawn ? 'Repairs and Withdrawn Findings' : 'Repairs',
      byCrane((crane) => [
        ...findingBlocks(crane, paper, pictures, false),
        ...crane.fitted.flatMap(({ title, details, fitted_by }) =>
          entryBlocks(
            { mark: ['Fitted', 'info'], title, lines: [[null, `${details} ${fitted_by}`.trim()]] },
            pictures,
          ),
        ),
      ]),
    ),
    ...section('Parts Used', partsTable(report)),
    ...section('Other Forms', formsTable(others, report)),
    ...report.cranes.flatMap((crane) =>
      forms
        .filter(({ id }) => crane.inspection_ids.includes(id))
        .flatMap((form) => [
          inspectionHead(crane, form, report),
          ...inspectionBlocks(form, pictures, crane.findings),
        ]),
    ),
    ...others.flatMap((form) => formBlocks(form, pictures, true)),
  ];
}

function standingBadge(crane: ReportedCrane, report: Report): Content {
  const tone = STANDING_TONES[standingOf(crane, report)];
  return badge(standingInWords(crane, report), tone, STATUS_WIDTH);
}

function cranesTable(cranes: ReportedCrane[], report: Report): Block {
  const withCaption = (words: Content, caption: string): Content =>
    caption ? [words, { text: caption, style: 'caption' }] : words;
  const rows = cranes.map((crane) => [
    withCaption(
      { text: crane.name, bold: true },
      crane.identity
        .slice(0, 3)
        .map(({ value }) => value)
        .join(', '),
    ),
    standingBadge(crane, report),
    withCaption(resultInWords(crane, report), shortened(crane.reason ?? '', 400)),
    countFindings(crane),
  ]);
  return table(
    [
      { title: 'Crane' },
      { title: 'Status', width: STATUS_WIDTH },
      { title: 'Inspection', width: 130 },
      { title: 'Findings', width: 110 },
    ],
    rows,
  );
}

function countFindings({ findings }: ReportedCrane): string {
  const kinds = Map.groupBy(findings, ({ status, severity }) => {
    if (status !== 'open') return status === 'repaired' ? 'repaired' : 'closed';
    return severity ? SEVERITY_LABELS[severity] : 'other';
  });
  return [...kinds].map(([kind, { length }]) => `${length} ${kind}`).join(', ');
}

/** The tag-outs in force anywhere at the site, and any that were released during this work. */
function tagOuts(report: Report): Block[] {
  const elsewhere = unsafeCranesOf(report).filter(
    ({ id }) => !report.cranes.some((crane) => crane.id === id),
  );
  return [...report.cranes, ...elsewhere].flatMap(({ name, tag_outs }) =>
    tag_outs.flatMap((tagOut) => tagOutBlocks(name, tagOut, report.time_zone)),
  );
}

function findingBlocks(
  { findings }: ReportedCrane,
  { report, not_repaired }: PrintedReport,
  pictures: Pictures,
  isOpen: boolean,
): Block[] {
  // A report from release 0.2 was signed with the recommendations in it, so it keeps them.
  const printing = { zone: report.time_zone, keepsAdvice: report.do_not_use === null };
  return findings
    .filter(({ status }) => (status === 'open') === isOpen)
    .map((finding) => findingEntry(finding, { ...printing, notRepaired: not_repaired[finding.id] }))
    .flatMap((entry) => entryBlocks(entry, pictures));
}

function partsTable({ parts }: Report): Block[] {
  const rows = parts.map(({ description, quantity }) => [description, quantity]);
  return rows.length > 0
    ? [table([{ title: 'Part' }, { title: 'Quantity', width: 60, alignment: 'right' }], rows)]
    : [];
}

function formsTable(forms: PrintedForm[], { only_forms_of }: Report): Block[] {
  const columns = [
    { title: 'Date', width: 70 },
    { title: 'Form' },
    { title: 'Equipment', width: 150 },
    { title: 'Technician', width: 110 },
  ];
  const rows = forms.map(({ form_date, template_name, units, place, technician }) => [
    formatDate(form_date),
    template_name,
    units.map(({ name }) => name).join('\n') || (place.equipment ?? ''),
    technician,
  ]);
  return [
    ...(rows.length > 0 ? [table(columns, rows)] : []),
    ...(only_forms_of ? [remark(`This copy has the forms of ${only_forms_of} only.`)] : []),
  ];
}

/** Each inspection starts a page, so that it can be filed with its crane. */
function inspectionHead(crane: ReportedCrane, form: PrintedForm, report: Report): Block {
  const { template_name, form_date, technician } = form;
  const identity = crane.identity.map(({ label, value }) => `${label}: ${value}`);
  const heading = [
    overline(`${template_name}, ${formatDate(form_date)}, by ${technician}`),
    { text: crane.name, fontSize: 16, bold: true },
  ];
  const isUnsafe = standingOf(crane, report) === 'do_not_use';
  return {
    canBreak: true,
    startsPage: true,
    content: {
      stack: [
        {
          columns: [
            { width: TEXT_WIDTH - STATUS_WIDTH, stack: heading },
            {
              width: STATUS_WIDTH,
              stack: isUnsafe ? [standingBadge(crane, report)] : [],
              marginTop: 12,
            },
          ],
        },
        { text: identity.join('  ·  '), style: 'muted', fontSize: 8.5 },
      ],
    },
  };
}
