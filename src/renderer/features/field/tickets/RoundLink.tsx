import type { ReactElement } from 'react';
import { isDone, roundAddress } from '#shared/inspection/inspections/calls.ts';
import { useCall, useCallData } from '#renderer/bridge/use-call.ts';
import { CraneIcon } from '#renderer/components/CraneIcon.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { layout } from '#renderer/components/layout.ts';
import { UnitStatus } from '#renderer/features/inspection/tag-outs/UnitStatus.tsx';

interface Props {
  ticketId: string;
  className?: string;
}

/** A link to a ticket's cranes, showing how many are inspected and whether any is tagged out. */
export function RoundLink({ ticketId, className }: Props): ReactElement {
  const stops = useCallData('inspections.round', { ticket_id: ticketId })?.stops ?? [];
  const repairs = useCall('defects.onTicket', { id: ticketId }).data ?? [];
  const cranes = [
    ...stops.map(({ crane }) => crane.id),
    ...repairs.flatMap(({ equipment_id }) => equipment_id ?? []),
  ];
  return (
    <LinkButton to={roundAddress(ticketId)} size="large" icon={<CraneIcon />} className={className}>
      <span className={layout.row}>
        {stops.length > 0
          ? `Cranes: ${stops.filter(isDone).length} of ${stops.length}`
          : 'Cranes and Close-out'}
        <UnitStatus id={cranes} />
      </span>
    </LinkButton>
  );
}
