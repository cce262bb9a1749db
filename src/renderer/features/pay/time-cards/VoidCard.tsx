import { Button } from '@fluentui/react-components';
import { ProhibitedRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { NoteDialog } from '#renderer/components/form/NoteDialog.tsx';

export function VoidCard({ id, onVoided }: { id: string; onVoided: () => void }): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Button icon={<ProhibitedRegular />} onClick={() => setIsAsking(true)}>
        Void
      </Button>
      {isAsking && (
        <NoteDialog
          call="timeCards.void"
          name="reason"
          keepAs={`void ${id}`}
          title="Void this time card?"
          label="Reason"
          submit="Void Card"
          input={(reason) => ({ id, reason })}
          success="Time card voided"
          failureToast="Failed to save time card"
          onClose={() => setIsAsking(false)}
          onDone={onVoided}
        >
          <p>
            Its hours will no longer count. It stays on record with your reason, and only the office
            can bring it back.
          </p>
        </NoteDialog>
      )}
    </>
  );
}
