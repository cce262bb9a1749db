import { Button } from '@fluentui/react-components';
import { DirectionsRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { NIL } from 'uuid';
import { directionsTo } from '#shared/platform/places/place.ts';
import type { AssignedTicket } from '#shared/work/tickets/calls.ts';
import { useCall } from '#renderer/bridge/use-call.ts';

export function Directions({ ticket }: { ticket: AssignedTicket }): ReactNode {
  const site = useCall('customers.site', { id: ticket.site_id ?? NIL }).data;
  const destination = site?.address ?? ticket.job?.site_location ?? ticket.site_name;
  return (
    destination && (
      <Button
        as="a"
        href={directionsTo(destination)}
        target="_blank"
        rel="noreferrer"
        icon={<DirectionsRegular />}
      >
        Directions
      </Button>
    )
  );
}
