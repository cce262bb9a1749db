import type { ReactElement, ReactNode } from 'react';
import { DEFECT_STATUS_LABELS, type Defect } from '#shared/inspection/defects/defect.ts';
import {
  describeCertification,
  describeReport,
  describeReview,
} from '#shared/inspection/defects/review.ts';
import { describeDecline } from '#shared/inspection/service-reports/findings.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { STATUS_LABELS, ticketLabel } from '#shared/work/tickets/ticket.ts';
import { Tag } from '#renderer/components/Tag.tsx';
import { layout } from '#renderer/components/layout.ts';
import { UnitStatus } from '../tag-outs/UnitStatus.tsx';
import { SeverityTag } from './SeverityTag.tsx';

/** A defect belongs to its unit, or else to the ticket that it was found on. */
export function titleOf({ unit, found_on, part }: Defect): string {
  const ticket = found_on && `Ticket #${found_on.ticket_number}`;
  return `${unit || ticket || 'No unit named'}: ${part}`;
}

interface Props {
  defect: Defect;
  /** For a DVIR's record, which must also say what has yet to be certified and reviewed. */
  showsWhatIsDue?: boolean;
  /** The ticket that it is shown inside, which need not be named again. */
  withinTicket?: string;
  children?: ReactNode;
}

/** What was recommended for a defect, and what has happened to it since, a sentence each. */
export function followUpOf(
  defect: Defect,
  { showsWhatIsDue, withinTicket }: Pick<Props, 'showsWhatIsDue' | 'withinTicket'> = {},
): string[] {
  const zone = deviceZone();
  const { found_on, ticket, review } = defect;
  const isCertified = defect.status !== 'open';
  return [
    defect.recommendation && `Recommended: ${defect.recommendation}`,
    describeDecline(defect),
    found_on && found_on.id !== withinTicket && `Found on ticket ${ticketLabel(found_on)}`,
    ticket &&
      ticket.id !== withinTicket &&
      `Ticket ${ticketLabel(ticket)}: ${STATUS_LABELS[ticket.status]}`,
    (isCertified || showsWhatIsDue) && describeCertification(defect, zone),
    (review !== null || (isCertified && showsWhatIsDue)) && describeReview(defect, zone),
  ].flatMap((fact) => fact || []);
}

export function DefectFacts({
  defect,
  showsWhatIsDue,
  withinTicket,
  children,
}: Props): ReactElement {
  const { status } = defect;
  const isCertified = status !== 'open';
  const facts = [
    describeReport(defect, deviceZone()),
    ...followUpOf(defect, { showsWhatIsDue, withinTicket }),
  ];

  return (
    <div className={layout.tightStack}>
      <div className={layout.row}>
        <h3>{titleOf(defect)}</h3>
        <Tag tone={isCertified ? 'success' : 'error'}>{DEFECT_STATUS_LABELS[status]}</Tag>
        <SeverityTag severity={defect.severity} />
        <UnitStatus id={defect.equipment_id} />
      </div>
      <p className={layout.typed}>{defect.description || 'No description was given.'}</p>
      {facts.map((fact, index) => (
        <p key={index} className={layout.muted}>
          {fact}
        </p>
      ))}
      {children}
    </div>
  );
}
