import type { ReactElement } from 'react';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { FilePreview } from '#renderer/features/platform/files/FilePreview.tsx';
import { DefectFacts } from './DefectFacts.tsx';

interface Props {
  ticketId: string;
  showsFound?: boolean;
}

/** The defects that a ticket is to repair, with their photos, and those that were found on it. */
export function TicketDefects({ ticketId, showsFound = true }: Props): ReactElement {
  const defects = useCallData('defects.onTicket', { id: ticketId }) ?? [];
  const toRepair = defects.filter(({ ticket_id }) => ticket_id === ticketId);
  const found = defects.filter(({ ticket_id }) => ticket_id !== ticketId);

  return (
    <>
      {toRepair.length > 0 && (
        <Panel heading="To repair">
          {toRepair.map((defect) => (
            <DefectFacts key={defect.id} defect={defect} withinTicket={ticketId}>
              {defect.photos.map((photo) => (
                <FilePreview key={photo.id} file={photo} ownerId={defect.reported_by} />
              ))}
              {defect.place.site_id && defect.equipment_id && (
                <div>
                  <LinkButton to={`/cranes/${defect.equipment_id}?ticket_id=${ticketId}`}>
                    Open the Crane
                  </LinkButton>
                </div>
              )}
            </DefectFacts>
          ))}
        </Panel>
      )}
      {showsFound && found.length > 0 && (
        <Panel heading="Defects found">
          {found.map((defect) => (
            <DefectFacts key={defect.id} defect={defect} withinTicket={ticketId} />
          ))}
        </Panel>
      )}
    </>
  );
}
