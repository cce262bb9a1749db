// What the technician settles before the customer is shown the report.
import type { ReactNode } from 'react';
import type { CloseOutState } from '../../../shared/reports/calls.ts';
import { reasonFrom } from '../../../shared/tag-outs/decisions.ts';
import { Notice } from '../../components/Notice.tsx';
import { Panel } from '../../components/Panel.tsx';
import { SeverityTag } from '../../components/SeverityTag.tsx';
import { Tag } from '../../components/Tag.tsx';
import { useLayout } from '../../components/layout.ts';
import { FindingView } from '../cranes/Findings.tsx';
import { RepairedButton } from '../cranes/RepairedButton.tsx';
import { DecisionButtons } from '../tag-outs/DecisionButtons.tsx';
import { TagOutNotices } from '../tag-outs/TagOuts.tsx';

interface Props {
  cranes: CloseOutState['cranes'];
  ticketId: string;
}

export function Decisions({ cranes, ticketId }: Props): ReactNode {
  return cranes.map(({ id, name, findings, undecided }) => {
    const unsafe = findings.filter((finding) => undecided.includes(finding.id));
    if (unsafe.length === 0) return null;
    return (
      <Panel key={id} heading={`${name} needs a decision`}>
        <Notice tone="error">
          It has a Safety finding. Tag it out, restrict it, repair it now, or record that the
          customer refuses. Then the report can be signed.
        </Notice>
        {unsafe.map((finding) => (
          <FindingView key={finding.id} finding={finding}>
            <RepairedButton finding={finding} ticketId={ticketId} />
          </FindingView>
        ))}
        <DecisionButtons craneId={id} craneName={name} reason={reasonFrom(unsafe)} />
      </Panel>
    );
  });
}

/** Each open finding that needs no decision, and each tag that the repairs may have made needless. */
export function Repairs({ cranes, ticketId }: Props): ReactNode {
  const layout = useLayout();
  const listed = cranes
    .map((crane) => ({
      ...crane,
      findings: crane.findings.filter(({ id }) => !crane.undecided.includes(id)),
    }))
    .filter(({ findings, may_release }) => findings.length > 0 || may_release);
  if (listed.length === 0) return null;

  return (
    <Panel heading="What was repaired?">
      {listed.some(({ findings }) => findings.length > 0) && (
        <p className={layout.muted}>The report shows as open any finding that you do not mark.</p>
      )}
      {listed.map(({ id, name, findings, may_release }) => (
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
          {may_release && <TagOutNotices craneId={id} canRelease />}
        </div>
      ))}
    </Panel>
  );
}
