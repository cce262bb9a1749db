import type { ReactElement, ReactNode } from 'react';
import { craneAddress } from '#shared/inspection/crane-status/calls.ts';
import { stopAddress, type Stop } from '#shared/inspection/inspections/calls.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { WHOLE_LIST } from '#shared/platform/paging.ts';
import { craneName, craneOutline } from '#shared/register/equipment/identity.ts';
import type { Crane } from '#shared/register/equipment/tables.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { DialogButton } from '#renderer/components/DialogButton.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { Row } from '#renderer/components/Row.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { NoteDialog } from '#renderer/components/form/NoteDialog.tsx';
import { layout } from '#renderer/components/layout.ts';
import { ResultTag } from '../crane-status/CraneHistory.tsx';
import { UnitStatus, useAlerts } from '../tag-outs/UnitStatus.tsx';

interface CraneHeadingProps {
  crane: Crane;
  ticketId: string;
  children?: ReactNode;
}

function CraneHeading({ crane, ticketId, children }: CraneHeadingProps): ReactElement {
  return (
    <div className={layout.row}>
      <span className={layout.heading}>
        <TextLink to={craneAddress(crane.id, ticketId)}>{craneName(crane)}</TextLink>
      </span>
      <UnitStatus id={crane.id} />
      {children}
    </div>
  );
}

export function StopRow({ stop, ticketId }: { stop: Stop; ticketId: string }): ReactElement {
  const { crane, template_name, inspections, is_begun } = stop;
  const [latest] = inspections;
  const isInspected = latest !== undefined && latest.result !== 'not_inspected';
  const failsNow = useAlerts().some(
    ({ crane_id, failing }) => crane_id === crane.id && failing.length > 0,
  );
  const isOvertaken = failsNow && latest?.result === 'clear';
  const end = (
    <>
      {latest === undefined && <SkipButton ticketId={ticketId} stop={stop} />}
      {(!isInspected || is_begun) && (
        <LinkButton to={stopAddress(ticketId, stop)}>
          {is_begun ? 'Continue' : 'Inspect'}
        </LinkButton>
      )}
    </>
  );
  return (
    <Row label={craneName(crane)} end={end}>
      <CraneHeading crane={crane} ticketId={ticketId}>
        {isOvertaken ? (
          <Tag>No findings when signed</Tag>
        ) : (
          latest && <ResultTag result={latest.result} />
        )}
        {is_begun && latest?.result !== 'not_inspected' && <Tag tone="info">Half done</Tag>}
        {latest === undefined && stop.share_of !== null && <Tag>{stop.share_of}'s share</Tag>}
      </CraneHeading>
      <p className={layout.muted}>
        {[craneOutline(crane), template_name, !isInspected && latest?.reason]
          .filter(Boolean)
          .join(' · ')}
      </p>
    </Row>
  );
}

function SkipButton({ ticketId, stop }: { ticketId: string; stop: Stop }): ReactElement {
  const target = { crane_id: stop.crane.id, template_id: stop.template_id, ticket_id: ticketId };
  return (
    <DialogButton label="Can't Inspect" appearance="subtle">
      {(onClose) => (
        <NoteDialog
          title={`${craneName(stop.crane)} was not inspected`}
          call="inspections.skip"
          name="reason"
          keepAs={`skip ${ticketId} ${stop.crane.id}`}
          label="Why"
          hint="The customer reads this. The crane stays due."
          suggestions={['In use, and could not be stopped', 'No access', 'No power', 'Not found']}
          submit="Save Reason"
          input={(reason, id) => ({ ...target, id, reason })}
          onClose={onClose}
        />
      )}
    </DialogButton>
  );
}

interface OtherCranesProps {
  siteId: string;
  ticketId: string;
  stops: Stop[];
}

export function OtherCranes({ siteId, ticketId, stops }: OtherCranesProps): ReactNode {
  const atSite = useCallData('cranes.list', { site_id: siteId, limit: WHOLE_LIST })?.items ?? [];
  const others = atSite.filter(({ id }) => !stops.some(({ crane }) => crane.id === id));
  if (others.length === 0) return null;
  return (
    <Panel heading={stops.length > 0 ? 'Other Cranes at This Site' : 'Cranes at This Site'}>
      {others.map((crane) => (
        <CraneHeading key={crane.id} crane={crane} ticketId={ticketId}>
          {crane.open_findings > 0 && (
            <Tag tone="warning">{countOf(crane.open_findings, 'finding')}</Tag>
          )}
          <span className={layout.muted}>{craneOutline(crane)}</span>
        </CraneHeading>
      ))}
    </Panel>
  );
}
