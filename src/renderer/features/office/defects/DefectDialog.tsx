import { type ReactElement } from 'react';
import type { CallInput } from '#shared/contract.ts';
import { DEFECT_STATUS_LABELS, type Defect } from '#shared/inspection/defects/defect.ts';
import { repairOf } from '#shared/inspection/defects/repair.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { refuse } from '#shared/platform/errors.ts';
import { ChoiceField } from '#renderer/components/ChoiceButtons.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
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
  const form = useCallForm('defects.certify', {
    keepAs: `certify ${id}`,
    values: { status: null as CallInput<'defects.certify'>['status'] | null, note: '' },
    input: ({ status, note }) => ({
      id,
      note,
      status: status ?? refuse('status', 'Say whether the defect was repaired.'),
    }),
    success: 'Defect certified',
    onClose,
  });

  return (
    <FormDialog form={form} title={`Certify: ${part}`} submit="Certify Defect">
      <p className={layout.typed}>{description}</p>
      <ChoiceField aria-label="Finding" choices={VERDICTS} {...form.field('status')} />
      <TextField
        label="Note"
        type="multiline"
        hint={`What was done, or why nothing had to be. It is certified in your name, and cannot be changed.${severity ? ' The customer reads it.' : ''}`}
        {...form.field('note')}
      />
    </FormDialog>
  );
}
