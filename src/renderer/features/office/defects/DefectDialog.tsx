import { useState, type ReactElement } from 'react';
import type { CallInput } from '#shared/contract.ts';
import { DEFECT_STATUS_LABELS, type Defect } from '#shared/inspection/defects/defect.ts';
import { repairOf } from '#shared/inspection/defects/repair.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { ChoiceButtons } from '#renderer/components/ChoiceButtons.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { useKeptState } from '#renderer/components/use-kept-state.ts';
import { RecordDialog } from '#renderer/features/inspection/form-archive/RecordDialog.tsx';
import { FilePreview } from '#renderer/features/platform/files/FilePreview.tsx';
import { NewTicketDialog } from '../dispatch/TicketDialog.tsx';

export interface DefectTask {
  kind: 'certify' | 'ticket' | 'photos' | 'form';
  defect: Defect;
}

interface Props {
  defect: Defect;
  onClose: () => void;
}

export function DefectDialog({ kind, defect, onClose }: DefectTask & Props): ReactElement {
  switch (kind) {
    case 'certify':
      return <Certify defect={defect} onClose={onClose} />;
    case 'form':
      return <RecordDialog id={defect.submission_id} onClose={onClose} />;
    case 'photos':
      return (
        <Modal title={defect.part} isWide onClose={onClose}>
          {defect.photos.map((photo) => (
            <FilePreview key={photo.id} file={photo} ownerId={defect.reported_by} />
          ))}
        </Modal>
      );
    case 'ticket':
      return (
        <NewTicketDialog
          repair={{ defect_id: defect.id, entry: repairOf(defect, deviceZone()) }}
          onClose={onClose}
        />
      );
  }
}

const VERDICTS = (['repaired', 'no_repair_needed'] as const).map((value) => ({
  value,
  label: DEFECT_STATUS_LABELS[value],
}));

function Certify({ defect: { id, part, description, severity }, onClose }: Props): ReactElement {
  const layout = useLayout();
  const [status, setStatus] = useState<CallInput<'defects.certify'>['status']>();
  const [note, keepNote, forget] = useKeptState(`certify ${id}`, '');
  const certify = useAction('defects.certify', {
    success: 'Defect certified',
    failure: 'Failed to certify the defect',
    onDone: close,
  });

  function close(): void {
    forget();
    onClose();
  }

  function submit(): void {
    if (status === undefined) toasts.error('Say whether the defect was repaired.');
    else certify.run({ id, status, note });
  }

  return (
    <Modal
      title={`Certify: ${part}`}
      submit={{ label: 'Certify Defect', onSubmit: submit }}
      onClose={close}
    >
      <p className={layout.typed}>{description}</p>
      <ChoiceButtons aria-label="Finding" choices={VERDICTS} value={status} onChange={setStatus} />
      <TextField
        label="Note"
        type="multiline"
        hint={`What was done, or why nothing had to be. It is certified in your name, and cannot be changed.${severity ? ' The customer reads it.' : ''}`}
        value={note}
        onChange={keepNote}
      />
    </Modal>
  );
}
