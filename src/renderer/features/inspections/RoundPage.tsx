import { Button, ProgressBar } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router-dom';
import { siteLabel } from '../../../shared/customers/tables.ts';
import { craneName, craneOutline } from '../../../shared/equipment/identity.ts';
import type { Crane } from '../../../shared/equipment/tables.ts';
import { formAddress } from '../../../shared/forms/address.ts';
import { FREQUENT_ID, REPORT_ID } from '../../../shared/forms/shipped/index.ts';
import {
  isDone,
  nextStop,
  stopAddress,
  type Round,
  type Stop,
} from '../../../shared/inspections/calls.ts';
import { WHOLE_LIST } from '../../../shared/paging.ts';
import { ticketLabel } from '../../../shared/tickets/ticket.ts';
import { newId } from '../../../shared/values.ts';
import { useAction } from '../../bridge/use-action.ts';
import { useCall } from '../../bridge/use-call.ts';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { NoteDialog } from '../../components/NoteDialog.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Page } from '../../components/Page.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Row } from '../../components/Row.tsx';
import { SiteFacts } from '../../components/SiteFacts.tsx';
import { Tag } from '../../components/Tag.tsx';
import { TextLink } from '../../components/TextLink.tsx';
import { UnitStatus } from '../../components/UnitStatus.tsx';
import { countOf } from '../../components/count-of.ts';
import { useLayout } from '../../components/layout.ts';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { CraneDialog } from '../cranes/CraneDialog.tsx';
import { ResultTag } from '../cranes/CraneHistory.tsx';
import { ScanButton } from '../cranes/ScanButton.tsx';
import { PartsUsed } from '../parts/PartsUsed.tsx';
import { TicketDefects } from '../tickets/TicketDefects.tsx';
import { SiteFinder } from './SiteFinder.tsx';

export function RoundPage(): ReactElement {
  const { id = '' } = useParams();
  return (
    <Loaded query={useCall('inspections.round', { ticket_id: id })} failure="Failed to load data">
      {(round) => (round ? <RoundView round={round} /> : <Navigate to="/tickets" replace />)}
    </Loaded>
  );
}

function RoundView({
  round: { ticket, site, awaits_site, stops },
}: {
  round: Round;
}): ReactElement {
  const layout = useLayout();
  const navigate = useNavigate();
  const [isAdding, setIsAdding] = useState(false);
  const done = stops.filter(isDone).length;
  const next = stops.find((stop) => stop.is_begun && !isDone(stop)) ?? nextStop(stops, null);

  function open(craneId: string): void {
    const stop = stops.find(({ crane }) => crane.id === craneId);
    void navigate(
      stop && !isDone(stop)
        ? stopAddress(ticket.id, stop)
        : `/cranes/${craneId}?ticket_id=${ticket.id}`,
    );
  }

  return (
    <Page
      title={site ? siteLabel(site) : 'Cranes'}
      subtitle={ticketLabel(ticket)}
      backTo="/tickets"
    >
      {site === null &&
        (awaits_site ? (
          <Notice tone="info">
            This ticket's site is not on this device. It comes with the next sync, unless the ticket
            was finished over 14 days ago.
          </Notice>
        ) : (
          <SiteFinder ticketId={ticket.id} />
        ))}
      {stops.length > 0 && (
        <Panel as="div">
          <div className={layout.spread}>
            <h2 className={layout.heading}>
              {done} of {stops.length}
            </h2>
            {next && (
              <LinkButton appearance="primary" size="large" to={stopAddress(ticket.id, next)}>
                Next Crane
              </LinkButton>
            )}
          </div>
          <ProgressBar aria-label="Cranes done" thickness="large" value={done} max={stops.length} />
        </Panel>
      )}
      <div className={layout.row}>
        {site && <ScanButton siteId={site.id} onFound={open} />}
        {site && (
          <Button icon={<AddRegular />} onClick={() => setIsAdding(true)}>
            Add a Crane
          </Button>
        )}
        <LinkButton
          appearance={next || stops.length === 0 ? 'secondary' : 'primary'}
          to={formAddress({ template_id: REPORT_ID, ticket_id: ticket.id, job_id: null })}
        >
          Close Out
        </LinkButton>
      </div>
      {stops.map((stop) => (
        <StopRow key={stop.crane.id} stop={stop} ticketId={ticket.id} />
      ))}
      <TicketDefects ticketId={ticket.id} showsFound={false} />
      <PartsUsed ticketId={ticket.id} />
      {site && <OtherCranes siteId={site.id} ticketId={ticket.id} stops={stops} />}
      {site && <SiteFacts site={site} />}
      {isAdding && (
        <CraneDialog
          crane={null}
          siteId={site?.id}
          onSaved={(crane_id) =>
            void navigate(
              formAddress({
                template_id: stops[0]?.template_id ?? FREQUENT_ID,
                ticket_id: ticket.id,
                job_id: null,
                crane_id,
              }),
            )
          }
          onClose={() => setIsAdding(false)}
        />
      )}
    </Page>
  );
}

function CraneHeading({
  crane,
  ticketId,
  children,
}: {
  crane: Crane;
  ticketId: string;
  children?: ReactNode;
}): ReactElement {
  const layout = useLayout();
  return (
    <div className={layout.row}>
      <span className={layout.heading}>
        <TextLink to={`/cranes/${crane.id}?ticket_id=${ticketId}`}>{craneName(crane)}</TextLink>
      </span>
      <UnitStatus id={crane.id} />
      {children}
    </div>
  );
}

function StopRow({ stop, ticketId }: { stop: Stop; ticketId: string }): ReactElement {
  const layout = useLayout();
  const { crane, template_name, inspections, is_begun } = stop;
  const [latest] = inspections;
  const isInspected = latest !== undefined && latest.result !== 'not_inspected';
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
        {latest && (
          <ResultTag result={latest.result === 'out_of_service' ? 'findings' : latest.result} />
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
  const [id, setId] = useState<string | null>(null);
  const skip = useAction('inspections.skip', {
    failure: 'Failed to save the reason',
    onDone: () => setId(null),
  });
  const target = { crane_id: stop.crane.id, template_id: stop.template_id, ticket_id: ticketId };
  return (
    <>
      <Button appearance="subtle" onClick={() => setId(newId())}>
        Can't Inspect
      </Button>
      {id !== null && (
        <NoteDialog
          title={`${craneName(stop.crane)} was not inspected`}
          about={`skip ${ticketId} ${stop.crane.id}`}
          label="Why"
          hint="The customer reads this. The crane stays due."
          suggestions={['In use, and could not be stopped', 'No access', 'No power', 'Not found']}
          submit="Save Reason"
          onSubmit={(reason) => skip.run({ ...target, id, reason })}
          onClose={() => setId(null)}
        />
      )}
    </>
  );
}

function OtherCranes({
  siteId,
  ticketId,
  stops,
}: {
  siteId: string;
  ticketId: string;
  stops: Stop[];
}): ReactNode {
  const layout = useLayout();
  const atSite =
    useFailureToast(useCall('cranes.list', { site_id: siteId, limit: WHOLE_LIST }))?.items ?? [];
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
