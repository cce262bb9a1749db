import type { ReportPaper } from '../../../../shared/papers/crane-papers.ts';
import type { FormPaper } from '../../../../shared/papers/papers.ts';
import { describeDecline, describeRepair } from '../../../../shared/reports/findings.ts';
import {
  describePartial,
  reportTitle,
  resultInWords,
  type ReportedCrane,
} from '../../../../shared/reports/report.ts';
import {
  describeRelease,
  describeTagOut,
  LEVEL_LABELS,
  type TagOut,
} from '../../../../shared/tag-outs/tables.ts';
import { formatFullMoment, formatInZone } from '../../../../shared/wall-time.ts';
import { printedDate, SIGNATURE_SIZE } from './answer-content.ts';
import { fact, facts, remark, row, section, table, title, type Block } from './blocks.ts';
import { findingBlocks, inspectionBlocks } from './inspection-content.ts';
import { shortened } from './page-design.ts';
import { drawn } from './photo-rows.ts';
import type { Pictures } from './pictures.ts';

export function craneReportBlocks(
  { report, summary, outcome, signature, submitted_at, forms }: ReportPaper,
  pictures: Pictures,
): Block[] {
  const { cranes, time_zone } = report;
  const partial = describePartial(report);
  const tagged = cranes.flatMap(({ name, tag_outs }) =>
    tag_outs
      .filter(({ released_at }) => released_at === null)
      .flatMap((tagOut) => tagOutBlocks(name, tagOut, time_zone)),
  );
  const signed = `${outcome}, ${formatFullMoment(submitted_at, time_zone)}`;

  return [
    title(reportTitle(report)),
    ...(partial ? [remark(partial, 'alarm')] : []),
    ...facts({
      Customer: report.customer,
      Site: report.site,
      Work: report.ticket,
      [report.dates.length > 1 ? 'Dates' : 'Date']: report.dates.map(printedDate).join('; '),
      Replaces: report.replaces && `Report ${report.replaces}`,
    }),
    ...section('Cranes Out of Service or Restricted', tagged),
    ...section('Cranes', cranes.length > 0 ? [resultsTable(cranes)] : []),
    ...section('Close-out', [
      ...fact('Summary', summary),
      {
        ...row('Customer', [
          ...(signature ? [drawn(pictures.get(signature), SIGNATURE_SIZE)] : []),
          signed,
        ]),
        keeps: 1,
      },
    ]),
    ...cranes
      .filter(({ inspection_ids, findings }) => inspection_ids.length + findings.length > 0)
      .flatMap((crane) =>
        craneBlocks(
          crane,
          forms.filter(({ id }) => crane.inspection_ids.includes(id)),
          time_zone,
          pictures,
        ),
      ),
  ];
}

export function tagOutBlocks(label: string, tagOut: TagOut, zone: string): Block[] {
  const release = describeRelease(tagOut, zone);
  const words = [tagOut.reason, describeTagOut(tagOut, zone), release].filter(Boolean).join('\n');
  return fact(label, words, {
    lead: [{ text: LEVEL_LABELS[tagOut.level], bold: true, style: release ? undefined : 'alarm' }],
  });
}

function resultsTable(cranes: ReportedCrane[]): Block {
  return table(
    [{ title: 'Crane' }, { title: 'Result', width: 150 }, { title: 'Open findings', width: 130 }],
    cranes.map((crane) => {
      const open = crane.findings.filter(({ status }) => status === 'open');
      const counts = [...Map.groupBy(open, ({ severity }) => severity ?? 'other')].map(
        ([severity, { length }]) => `${length} ${severity}`,
      );
      const outline = crane.identity
        .slice(0, 3)
        .map(({ value }) => value)
        .join(', ');
      return [
        [crane.name, { text: outline, style: 'caption' }],
        [
          {
            text: resultInWords(crane),
            style: crane.result === 'out_of_service' ? 'alarm' : undefined,
          },
          { text: shortened(crane.reason ?? '', 400), style: 'caption' },
        ],
        counts.join(', '),
      ];
    }),
  );
}

function craneBlocks(
  crane: ReportedCrane,
  forms: FormPaper[],
  zone: string,
  pictures: Pictures,
): Block[] {
  const findings = crane.findings.flatMap((finding) =>
    findingBlocks(
      finding,
      [
        `Found ${formatInZone(finding.reported_at, zone, 'MMM d, yyyy')}.`,
        describeDecline(finding),
        describeRepair(finding, zone),
      ],
      pictures,
    ),
  );
  return [
    title(`${crane.name}: ${resultInWords(crane)}`, true),
    identityLine(crane.identity),
    ...crane.tag_outs.flatMap((tagOut) => tagOutBlocks('Tag-out', tagOut, zone)),
    ...section('Findings', findings),
    ...forms.flatMap((form) => [formHeading(form), ...inspectionBlocks(form, pictures, false)]),
  ];
}

function identityLine(identity: ReportedCrane['identity']): Block {
  return remark(identity.map(({ label, value }) => `${label}: ${value}`).join('  ·  '));
}

function formHeading({ template_name, form_date, technician }: FormPaper): Block {
  return {
    canBreak: true,
    content: {
      text: `${template_name}, ${printedDate(form_date)}, by ${technician}`,
      style: 'heading',
      headlineLevel: 1,
    },
  };
}
