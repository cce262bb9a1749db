import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import type { DefectColumns } from '#shared/inspection/defects/defect.ts';
import type { Attachment } from '#shared/platform/files/attachment.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useKeptState } from '#renderer/components/use-kept-state.ts';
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
          onClose={() => setStep((current) => (current === 'fit' ? null : current))}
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
  const [note, setNote, forgetNote] = useKeptState(`repair ${id}`, firstNote);
  const [photos, setPhotos, forgetPhotos] = useKeptState<Attachment[]>(`repair photos ${id}`, []);
  const [isAttaching, setIsAttaching] = useState(false);
  const dropUnusedPhotos = useAction('forms.discardDraft', {
    failure: 'Failed to discard a photo',
  });
  const close = useAction('defects.close', {
    success: 'Finding closed',
    failure: 'Failed to close the finding',
    onDone: leave,
  });

  function leave(): void {
    forgetNote();
    forgetPhotos();
    dropUnusedPhotos.run({ id });
    onClose();
  }

  return (
    <Modal
      title={`Repaired: ${part}`}
      submit={{
        label: 'Close the Finding',
        isDisabled: isAttaching,
        onSubmit: () => close.run({ id, ticket_id: ticketId, note, photos }),
      }}
      onClose={leave}
    >
      <TextField
        label="What was done"
        type="multiline"
        hint="It is recorded in your name, and the customer reads it."
        value={note}
        onChange={setNote}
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
    </Modal>
  );
}
