import type { ReactElement, ReactNode } from 'react';
import type { DefectColumns } from '#shared/inspection/defects/defect.ts';
import {
  bySeverity,
  describeDecline,
  describeRepair,
} from '#shared/inspection/service-reports/findings.ts';
import type { PrintedFinding } from '#shared/inspection/service-reports/report.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatInZone } from '#shared/platform/wall-time.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { layout } from '#renderer/components/layout.ts';
import { Thumbnails } from '#renderer/features/platform/files/Thumbnails.tsx';
import { SeverityTag } from '../defects/SeverityTag.tsx';
import { RepairedButton } from './RepairedButton.tsx';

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

interface FindingViewProps {
  finding: PrintedFinding & Partial<Pick<DefectColumns, 'reopened_note'>>;
  children?: ReactNode;
}

export function FindingView({ finding, children }: FindingViewProps): ReactElement {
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
      {recommendation && finding.status === 'open' && (
        <p className={layout.typed}>Recommended: {recommendation}</p>
      )}
      <p className={layout.muted}>
        {[`Found ${formatInZone(reported_at, zone, 'MMM d, yyyy')}`, rule]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {finding.reopened_note && <p className={layout.typed}>{finding.reopened_note}</p>}
      {decline && <p className={layout.strong}>{decline}</p>}
      {repair && <p className={layout.strong}>{repair}</p>}
      <div className={layout.row}>
        <Thumbnails photos={photos} ownerId={reported_by} />
        {finding.repair_photos?.map((photo) => (
          <Thumbnails key={photo.id} photos={[photo]} ownerId={photo.owner_id} />
        ))}
      </div>
    </div>
  );
}
