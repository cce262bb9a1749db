import { Button } from '@fluentui/react-components';
import { useQuery } from '@tanstack/react-query';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { craneName } from '../../../shared/equipment/identity.ts';
import { roundAddress, stopAddress } from '../../../shared/inspections/calls.ts';
import {
  describePartial,
  outOfServiceFirst,
  reportSchema,
  reportTitle,
  resultInWords,
  type Report,
} from '../../../shared/reports/report.ts';
import { describeRelease, describeTagOut, LEVEL_LABELS } from '../../../shared/tag-outs/tables.ts';
import { formatDate } from '../../../shared/wall-time.ts';
import { call } from '../../bridge/client.ts';
import { useCall } from '../../bridge/use-call.ts';
import { Details } from '../../components/Details.tsx';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Page } from '../../components/Page.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Tag } from '../../components/Tag.tsx';
import { deviceZone } from '../../components/device-zone.ts';
import { useLayout } from '../../components/layout.ts';
import { ResultTag } from '../cranes/CraneHistory.tsx';
import { FindingView } from '../cranes/Findings.tsx';
import { DraftForm } from '../forms/DraftForm.tsx';
import { SignedReports } from '../papers/SignedReports.tsx';

export function CloseOutPage(): ReactElement {
  const { id: ticket_id = '' } = useParams();
  const [isRevising, setIsRevising] = useState(false);
  const reports = useCall('reports.ofTicket', { ticket_id });

  return (
    <Page
      title="Close Out"
      subtitle="Show the customer the report, and have it signed"
      backTo={roundAddress(ticket_id)}
    >
      <Loaded query={reports} failure="Failed to load data">
        {({ signed, is_outdated }) => (
          <>
            <SignedReports reports={signed} />
            <HalfDone ticketId={ticket_id} />
            {signed.length === 0 || isRevising ? (
              <CloseOutForm
                key={signed.length}
                ticketId={ticket_id}
                onSubmitted={() => setIsRevising(false)}
              />
            ) : (
              <Notice
                tone={is_outdated ? 'warning' : 'success'}
                action={<Button onClick={() => setIsRevising(true)}>Make a Revision</Button>}
              >
                {is_outdated
                  ? 'The work has changed since this report was made. It stays as it was signed.'
                  : 'This ticket has its report.'}
              </Notice>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function CloseOutForm({
  ticketId,
  onSubmitted,
}: {
  ticketId: string;
  onSubmitted: () => void;
}): ReactElement {
  const draft = useQuery({
    queryKey: ['draft', useId()],
    queryFn: () => call('reports.open', { ticket_id: ticketId, time_zone: deviceZone() }),
    staleTime: Infinity,
  });
  return (
    <Loaded query={draft} failure="Failed to load form fields">
      {(opened) => (
        <>
          <ReportView report={reportSchema.parse(opened.template.report)} />
          <DraftForm draft={opened} submitLabel="Finish the Report" onSubmitted={onSubmitted} />
        </>
      )}
    </Loaded>
  );
}

function ReportView({ report }: { report: Report }): ReactElement {
  const layout = useLayout();
  const partial = describePartial(report);
  const facts = [
    { label: 'Customer', value: report.customer },
    { label: 'Site', value: report.site },
    { label: 'Work', value: report.ticket },
    {
      label: 'Dates',
      value: report.dates.map((date) => formatDate(date, 'MMM d, yyyy')).join('; '),
    },
  ];
  return (
    <>
      <Panel heading={reportTitle(report)}>
        <Details items={facts.filter(({ value }) => value)} />
        {partial && <Notice tone="warning">{partial}</Notice>}
      </Panel>
      {outOfServiceFirst(report.cranes).map((crane) => (
        <Panel
          key={crane.id}
          heading={crane.name}
          action={
            crane.result ? <ResultTag result={crane.result} /> : <Tag>{resultInWords(crane)}</Tag>
          }
        >
          {crane.reason && <p className={layout.muted}>{crane.reason}</p>}
          {crane.tag_outs.map((tagOut) => (
            <Notice key={tagOut.id} tone={tagOut.released_at ? 'success' : 'error'}>
              {describeRelease(tagOut, report.time_zone) ??
                `${LEVEL_LABELS[tagOut.level]}: ${tagOut.reason}\n${describeTagOut(tagOut, report.time_zone)}`}
            </Notice>
          ))}
          {crane.findings.map((finding) => (
            <FindingView key={finding.id} finding={finding} />
          ))}
        </Panel>
      ))}
    </>
  );
}

/** A fault that is only in a draft must not be kept from the customer unawares. */
function HalfDone({ ticketId }: { ticketId: string }): ReactNode {
  const stops = useCall('inspections.round', { ticket_id: ticketId }).data?.stops ?? [];
  return stops
    .filter(({ is_begun }) => is_begun)
    .map((stop) => (
      <Notice
        key={stop.crane.id}
        tone="error"
        action={<LinkButton to={stopAddress(ticketId, stop)}>Finish It</LinkButton>}
      >
        {craneName(stop.crane)} is half done. No answer of that inspection is in this report, not
        even a fault.
      </Notice>
    ));
}
