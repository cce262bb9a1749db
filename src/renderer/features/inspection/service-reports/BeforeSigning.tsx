// What the technician settles before the customer is shown the report.
import type { ReactNode } from 'react';
import { craneAddress } from '#shared/inspection/crane-status/calls.ts';
import { reasonFrom } from '#shared/inspection/crane-status/safety-decisions.ts';
import type { CloseOutState } from '#shared/inspection/service-reports/calls.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { layout } from '#renderer/components/layout.ts';
import { FindingView } from '../crane-status/Findings.tsx';
import { ReopenButton } from '../crane-status/ReopenButton.tsx';
import { RepairedButton } from '../crane-status/RepairedButton.tsx';
import { VerdictNotices } from '../crane-status/Verdicts.tsx';
import { SeverityTag } from '../defects/SeverityTag.tsx';
import { DecisionButtons } from '../tag-outs/DecisionButtons.tsx';
import { TagOutNotices } from '../tag-outs/TagOuts.tsx';
import { useAlerts } from '../tag-outs/UnitStatus.tsx';

interface Props {
  cranes: CloseOutState['cranes'];
  ticketId: string;
}

export function Decisions({ cranes, ticketId }: Props): ReactNode {
  const alerts = useAlerts();
  return cranes.map(({ id, name, findings, undecided }) => {
    if (undecided.length === 0) return null;
    return (
      <Panel key={id} heading={`${name} needs a decision`}>
        <Notice tone="error">
          It has a Safety finding. Tag it out, restrict it, repair it now, or record that the
          customer refuses. Then the report can be signed.
        </Notice>
        {findings
          .filter((finding) => undecided.some((fault) => fault.id === finding.id))
          .map((finding) => (
            <FindingView key={finding.id} finding={finding}>
              <RepairedButton finding={finding} ticketId={ticketId} />
            </FindingView>
          ))}
        <VerdictNotices warnings={alerts.find(({ crane_id }) => crane_id === id)} />
        <TextLink to={craneAddress(id, ticketId)}>
          Open {name}, to record a new part or reading
        </TextLink>
        <DecisionButtons craneId={id} craneName={name} reason={reasonFrom(undecided)} />
      </Panel>
    );
  });
}

/** Lists the findings that can be marked as repaired or reopened, and the tags that can now be removed. */
export function Repairs({ cranes, ticketId }: Props): ReactNode {
  const listed = cranes
    .map((crane) => ({
      ...crane,
      findings: crane.findings.filter(({ id }) => !crane.undecided.some((one) => one.id === id)),
    }))
    .filter(
      ({ findings, repaired, may_release }) => findings.length + repaired.length > 0 || may_release,
    );
  if (listed.length === 0) return null;

  return (
    <Panel heading="What was repaired?">
      {listed.some(({ findings }) => findings.length > 0) && (
        <p className={layout.muted}>The report shows as open any finding that you do not mark.</p>
      )}
      {listed.map(({ id, name, findings, repaired, may_release }) => (
        <div key={id} role="group" aria-label={name} className={layout.tightStack}>
          <h3>{name}</h3>
          {findings.map((finding) => (
            <div key={finding.id} role="group" aria-label={finding.part} className={layout.spread}>
              <div className={layout.row}>
                {finding.part}
                <SeverityTag severity={finding.severity} />
                {finding.ticket_id === ticketId && <Tag tone="info">On this ticket</Tag>}
              </div>
              <RepairedButton finding={finding} ticketId={ticketId} />
            </div>
          ))}
          {repaired.map((finding) => (
            <div key={finding.id} className={layout.spread}>
              <div className={layout.row}>
                {finding.part}
                <Tag tone="success">Repaired</Tag>
              </div>
              <ReopenButton finding={finding} />
            </div>
          ))}
          {may_release && <TagOutNotices craneId={id} canRelease />}
        </div>
      ))}
    </Panel>
  );
}
