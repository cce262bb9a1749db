import { Button, Field, Textarea } from '@fluentui/react-components';
import { ProhibitedRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Modal } from '#renderer/components/Modal.tsx';

export function VoidCard({ id, onVoided }: { id: string; onVoided: () => void }): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  const [reason, setReason] = useState('');
  const voidCard = useAction('timeCards.void', {
    success: 'Time card voided',
    failure: 'Failed to save time card',
    onDone: onVoided,
  });

  return (
    <>
      <Button icon={<ProhibitedRegular />} onClick={() => setIsAsking(true)}>
        Void
      </Button>
      {isAsking && (
        <Modal
          title="Void this time card?"
          submit={{ label: 'Void Card', onSubmit: () => voidCard.run({ id, reason }) }}
          onClose={() => setIsAsking(false)}
        >
          <p>
            Its hours will no longer count. It stays on record with your reason, and only the office
            can bring it back.
          </p>
          <Field label="Reason">
            <Textarea value={reason} onChange={(_event, { value }) => setReason(value)} />
          </Field>
        </Modal>
      )}
    </>
  );
}
