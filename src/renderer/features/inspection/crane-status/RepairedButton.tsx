import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import type { DefectColumns } from '#shared/inspection/defects/defect.ts';
import type { Attachment } from '#shared/platform/files/attachment.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { AttachButtons } from '#renderer/features/platform/files/AttachButtons.tsx';
import { FilePreview } from '#renderer/features/platform/files/FilePreview.tsx';
import { FitComponentDialog } from '#renderer/features/register/hooks-and-ropes/FitComponentDialog.tsx';
import { useWornPart } from './use-worn-part.ts';

interface Props {
  finding: DefectColumns;
  /** The ticket that the user is working on. */
  ticketId: string | null;
}

/** For a finding on a hook, rope or chain, it first asks whether that was replaced. */
export function RepairedButton({ finding, ticketId }: Props): ReactElement {
  const [step, setStep] = useState<'ask' | 'fit' | 'note' | null>(null);
  const [fitted, setFitted] = useState('');
  const worn = useWornPart(finding);
  const onClose = (): void => setStep(null);

  return (
    <>
      <Button disabledFocusable={worn === undefined} onClick={() => setStep(worn ? 'ask' : 'note')}>
        Mark Repaired
      </Button>
      {step === 'ask' && worn && (
        <Modal
          title={`Was the ${worn.noun} replaced?`}
          submit={{ label: 'Yes, Record the New One', onSubmit: () => setStep('fit') }}
          action={<Button onClick={() => setStep('note')}>No</Button>}
          onClose={onClose}
        >
          <p>
            A new {worn.noun} starts a new baseline. A reading that failed goes on failing until the{' '}
            {worn.noun} is replaced or measured again.
          </p>
        </Modal>
      )}
      {step === 'fit' && worn && (
        <FitComponentDialog
          hoist={worn.hoist}
          part={worn.part}
          ticketId={ticketId}
          onFitted={({ identifier }) => {
            setFitted(`Replaced with a new one${identifier ? `, ${identifier}` : ''}.`);
            setStep('note');
          }}
          onClose={onClose}
        />
      )}
      {step === 'note' && (
        <RepairDialog finding={finding} ticketId={ticketId} firstNote={fitted} onClose={onClose} />
      )}
    </>
  );
}

function RepairDialog({
  finding,
  ticketId,
  firstNote,
  onClose,
}: Props & { firstNote: string; onClose: () => void }): ReactElement {
  const { id, part } = finding;
  const [isAttaching, setIsAttaching] = useState(false);
  const dropUnusedPhotos = useAction('forms.discardDraft', {
    failure: 'Failed to discard a photo',
  });
  const form = useCallForm('defects.close', {
    keepAs: `repair ${id}`,
    values: { note: firstNote, photos: [] as Attachment[] },
    input: (values) => ({ ...values, id, ticket_id: ticketId }),
    success: 'Finding closed',
    onClose() {
      dropUnusedPhotos.run({ id });
      onClose();
    },
  });
  const { value: photos, onChange: setPhotos } = form.field('photos');

  return (
    <FormDialog
      form={form}
      title={`Repaired: ${part}`}
      submit="Close the Finding"
      isDisabled={isAttaching}
    >
      <TextField
        label="What was done"
        type="multiline"
        hint="It is recorded in your name, and the customer reads it."
        {...form.field('note')}
      />
      {photos.map((photo) => (
        <FilePreview key={photo.id} file={photo} ownerId={null}>
          <Button
            aria-label={`Remove ${photo.name}`}
            onClick={() => setPhotos(photos.filter((other) => other !== photo))}
          >
            Remove
          </Button>
        </FilePreview>
      ))}
      <AttachButtons
        draftId={id}
        labels={{ camera: 'Take an After Photo', chooser: 'Choose Photo' }}
        takesOnlyPhotos
        holdSubmit={() => {
          setIsAttaching(true);
          return () => setIsAttaching(false);
        }}
        onAttach={(photo) => setPhotos([...photos, photo])}
      />
    </FormDialog>
  );
}
