import type { ReactElement } from 'react';
import { isDone, roundAddress } from '../../../shared/inspections/calls.ts';
import { useCall } from '../../bridge/use-call.ts';
import { CraneIcon } from '../../components/CraneIcon.tsx';
import { LinkButton } from '../../components/LinkButton.tsx';
import { UnitStatus } from '../../components/UnitStatus.tsx';
import { useLayout } from '../../components/layout.ts';
import { useFailureToast } from '../../components/use-failure-toast.ts';

/** A ticket's cranes: how far the round has got, and whether any of them is tagged out. */
export function RoundLink({
  ticketId,
  className,
}: {
  ticketId: string;
  className?: string;
}): ReactElement {
  const stops = useFailureToast(useCall('inspections.round', { ticket_id: ticketId }))?.stops ?? [];
  const repairs = useCall('defects.onTicket', { id: ticketId }).data ?? [];
  const cranes = [
    ...stops.map(({ crane }) => crane.id),
    ...repairs.flatMap(({ equipment_id }) => equipment_id ?? []),
  ];
  return (
    <LinkButton to={roundAddress(ticketId)} size="large" icon={<CraneIcon />} className={className}>
      <span className={useLayout().row}>
        {stops.length > 0
          ? `Cranes: ${stops.filter(isDone).length} of ${stops.length}`
          : 'Cranes and Close-out'}
        <UnitStatus id={cranes} />
      </span>
    </LinkButton>
  );
}
