import { Button } from '@fluentui/react-components';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { DefectColumns } from '../../../shared/defects/defect.ts';
import { bySeverity, describeDecline, describeRepair } from '../../../shared/reports/findings.ts';
import type { PrintedFinding } from '../../../shared/reports/report.ts';
import { formatInZone } from '../../../shared/wall-time.ts';
import { useAction } from '../../bridge/use-action.ts';
import { NoteDialog } from '../../components/NoteDialog.tsx';
import { Panel } from '../../components/Panel.tsx';
import { SeverityTag } from '../../components/SeverityTag.tsx';
import { deviceZone } from '../../components/device-zone.ts';
import { useLayout } from '../../components/layout.ts';
import { Thumbnails } from '../files/Thumbnails.tsx';

interface Props {
  findings: DefectColumns[];
  /** The ticket that the user is working on. */
  ticketId: string | null;
}

export function OpenFindings({ findings, ticketId }: Props): ReactNode {
  const open = bySeverity(findings.filter(({ status }) => status === 'open'));
  if (open.length === 0) return null;
  return (
    <Panel heading="Open Findings">
      {open.map((finding) => (
        <FindingView key={finding.id} finding={finding}>
          <RepairedButton finding={finding} ticketId={ticketId} />
        </FindingView>
      ))}
    </Panel>
  );
}

function RepairedButton({
  finding,
  ticketId,
}: {
  finding: DefectColumns;
  ticketId: string | null;
}): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  const close = useAction('defects.close', {
    success: 'Finding closed',
    failure: 'Failed to close the finding',
    onDone: () => setIsAsking(false),
  });
  return (
    <>
      <Button onClick={() => setIsAsking(true)}>Mark Repaired</Button>
      {isAsking && (
        <NoteDialog
          title={`Repaired: ${finding.part}`}
          about={`repair ${finding.id}`}
          label="What was done"
          hint="It is recorded in your name, and the customer reads it."
          submit="Close the Finding"
          onSubmit={(note) => close.run({ id: finding.id, ticket_id: ticketId, note })}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

export function FindingView({
  finding,
  children,
}: {
  finding: PrintedFinding;
  children?: ReactNode;
}): ReactElement {
  const layout = useLayout();
  const { part, severity, description, recommendation, rule, photos, reported_by, reported_at } =
    finding;
  const zone = deviceZone();
  const repair = describeRepair(finding, zone);
  const decline = describeDecline(finding);
  return (
    <div role="group" aria-label={part} className={layout.tightStack}>
      <div className={layout.spread}>
        <div className={layout.row}>
          <h3>{part}</h3>
          <SeverityTag severity={severity} />
        </div>
        {children}
      </div>
      <p className={layout.typed}>{description}</p>
      {recommendation && <p className={layout.typed}>Recommended: {recommendation}</p>}
      <p className={layout.muted}>
        {[`Found ${formatInZone(reported_at, zone, 'MMM d, yyyy')}`, rule]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {decline && <p className={layout.strong}>{decline}</p>}
      {repair && <p className={layout.strong}>{repair}</p>}
      <Thumbnails photos={photos} ownerId={reported_by} />
    </div>
  );
}
