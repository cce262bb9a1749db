import type { ReactElement } from 'react';
import {
  mostSevereFirst,
  reasonsOf,
  resultInWords,
  standingInWords,
  standingOf,
  statusInWords,
  unsafeCranesOf,
  unsafeHeading,
} from '#shared/inspection/service-reports/crane-status.ts';
import {
  describeHours,
  describePartial,
  reportTitle,
  type Report,
  type ReportedCrane,
} from '#shared/inspection/service-reports/report.ts';
import { describeRelease } from '#shared/inspection/tag-outs/tables.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { Details } from '#renderer/components/Details.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { layout } from '#renderer/components/layout.ts';
import { FindingView } from '../crane-status/Findings.tsx';

const TONES = {
  do_not_use: 'error',
  findings: 'warning',
  repaired: 'info',
  clear: 'success',
  not_inspected: 'neutral',
} as const;

/** The report as the customer is shown it, before they sign. */
export function ReportView({ report }: { report: Report }): ReactElement {
  const partial = describePartial(report);
  const facts = {
    Customer: report.customer,
    Site: report.site,
    Work: report.ticket,
    Dates: report.dates.map((date) => formatDate(date)).join('; '),
    'Hours on site': describeHours(report),
    'Purchase order': report.purchase_order,
    Parts: report.parts
      .map(({ quantity, description }) => `${quantity} × ${description}`)
      .join('\n'),
    'Other forms': report.other_forms.map(({ template_name }) => template_name).join('\n'),
  };
  return (
    <>
      <Panel heading={reportTitle(report)}>
        {unsafeCranesOf(report).map((crane) => (
          <Notice key={crane.id} tone="error">
            <p className={layout.heading}>
              {unsafeHeading(report)}: {crane.name}
            </p>
            <p className={layout.strong}>{statusInWords(crane)}</p>
            <p>{reasonsOf(crane).join('\n')}</p>
          </Notice>
        ))}
        {partial && <Notice tone="warning">{partial}</Notice>}
        <Details
          items={Object.entries(facts).flatMap(([label, value]) => (value ? { label, value } : []))}
        />
      </Panel>
      {mostSevereFirst(report).map((crane) => (
        <CraneView key={crane.id} crane={crane} report={report} />
      ))}
    </>
  );
}

function CraneView({ crane, report }: { crane: ReportedCrane; report: Report }): ReactElement {
  const [standing, result] = [standingInWords(crane, report), resultInWords(crane, report)];
  const inspection = [result !== standing && result, crane.reason].filter(Boolean).join(': ');
  return (
    <Panel
      heading={crane.name}
      action={<Tag tone={TONES[standingOf(crane, report)]}>{standing}</Tag>}
    >
      {inspection && crane.result !== 'findings' && <p className={layout.muted}>{inspection}</p>}
      {crane.findings.map((finding) => (
        <FindingView key={finding.id} finding={finding} />
      ))}
      {crane.fitted.map(({ id, title, details, fitted_by }) => (
        <div key={id} className={layout.tightStack}>
          <h3>{title}</h3>
          <p>
            {details} {fitted_by}
          </p>
        </div>
      ))}
      {crane.tag_outs
        .filter(({ released_at }) => released_at !== null)
        .map((tagOut) => (
          <Notice key={tagOut.id} tone="success">
            {describeRelease(tagOut, report.time_zone)}
          </Notice>
        ))}
    </Panel>
  );
}
