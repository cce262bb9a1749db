import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { NIL } from 'uuid';
import { siteLabel } from '#shared/register/customers/tables.ts';
import type { AssignedTicket } from '#shared/work/tickets/calls.ts';
import { describeHold } from '#shared/work/tickets/ticket.ts';
import { describeTiming } from '#shared/work/visits/visits.ts';
import { useCall, useCallData } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { layout } from '#renderer/components/layout.ts';
import { UnitStatus } from '#renderer/features/inspection/tag-outs/UnitStatus.tsx';
import { KindButtons } from '#renderer/features/pay/time-cards/KindButtons.tsx';
import { SiteFacts } from '#renderer/features/register/customers/SiteFacts.tsx';
import { Directions } from './Directions.tsx';

const useStyles = makeStyles({
  visit: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 380px), 1fr))',
    alignItems: 'start',
    gap: '8px 24px',
    ':not(:first-child)': {
      paddingTop: '16px',
      borderTop: `${tokens.strokeWidthThin} solid ${tokens.colorNeutralStroke2}`,
    },
  },
});

interface Props {
  today: string;
  onOpen: (id: string) => void;
}

/** Today's visits in order, with directions and site access notes. */
export function MyDay({ today, onOpen }: Props): ReactNode {
  const tickets = useCallData('tickets.day', { today }) ?? [];
  if (tickets.length === 0) return null;
  return (
    <Panel heading="My Day">
      <ul className={layout.stack}>
        {tickets.map((ticket) => (
          <DayVisit key={ticket.id} ticket={ticket} today={today} onOpen={onOpen} />
        ))}
      </ul>
    </Panel>
  );
}

interface DayVisitProps {
  ticket: AssignedTicket;
  today: string;
  onOpen: (id: string) => void;
}

function DayVisit({ ticket, today, onOpen }: DayVisitProps): ReactElement {
  const site = useCall('customers.site', { id: ticket.site_id ?? NIL }).data;
  const atSite =
    useCall('cranes.list', { site_id: ticket.site_id ?? NIL, view: 'tagged' }).data?.items ?? [];
  const ofToday = ticket.visits.filter(({ day }) => day === today);
  const own = ofToday.find(({ name }) => name === null);
  const crew = [
    ...new Set(ofToday.flatMap(({ name, technician_id }) => (technician_id && name) || [])),
  ];
  const place = site ? siteLabel(site) : (ticket.job?.customer_name ?? ticket.site_name);

  return (
    <li className={useStyles().visit}>
      <div className={layout.tightStack}>
        {ticket.is_emergency && (
          <Notice tone="error">
            Emergency{!ticket.needs_acknowledging && ', acknowledged'}: {ticket.title}
          </Notice>
        )}
        <TextLink onClick={() => onOpen(ticket.id)}>
          {[
            own && describeTiming(own),
            place,
            describeHold(ticket, today),
            !ticket.is_emergency && ticket.title,
            `#${ticket.ticket_number}`,
          ]
            .filter(Boolean)
            .join(' · ')}
        </TextLink>
        {crew.length > 0 && <p>With {new Intl.ListFormat('en-US').format(crew)}</p>}
        {atSite.map((crane) => (
          <p key={crane.id} className={layout.row}>
            {crane.unit_number} <UnitStatus id={crane.id} />
          </p>
        ))}
        <div className={layout.row}>
          <KindButtons kinds={['travel', 'on_site']} ticketId={ticket.id} />
          <Directions ticket={ticket} />
        </div>
      </div>
      {site && <SiteFacts site={site} />}
    </li>
  );
}
