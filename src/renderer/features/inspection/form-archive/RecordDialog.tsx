import type { ReactElement } from 'react';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { FormPdfButton, ServiceReportButton } from '../pdf/PdfButtons.tsx';
import { SubmissionContent } from '../submissions/SubmissionView.tsx';
import { FlagMeanings } from './FormFlags.tsx';

export function RecordDialog({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const record = useCall('formArchive.get', { id }, { staleTime: Infinity });
  const ticket = record.data?.ticket;

  return (
    <Modal
      title={record.data?.template_name ?? 'Submission'}
      isWide
      action={
        record.data && (
          <>
            <FormPdfButton id={id} />
            {ticket && <ServiceReportButton ticketId={ticket.id} />}
          </>
        )
      }
      onClose={onClose}
    >
      <Loaded query={record}>
        {(found) => (
          <>
            <FlagMeanings record={found} />
            <SubmissionContent
              submission={found}
              facts={[{ label: 'Technician', value: found.technician }]}
            />
          </>
        )}
      </Loaded>
    </Modal>
  );
}
