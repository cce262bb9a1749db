import type { ReactNode } from 'react';
import type { DefectColumns } from '#shared/inspection/defects/defect.ts';
import { DialogButton } from '#renderer/components/DialogButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { FitComponentDialog } from '#renderer/features/register/hooks-and-ropes/FitComponentDialog.tsx';
import { useWornPart } from './use-worn-part.ts';

interface Props {
  finding: DefectColumns;
  ticketId: string;
}

/** Asks for the new hook, rope or chain when its finding is about to be closed without one. */
export function NewPartPrompt({ finding, ticketId }: Props): ReactNode {
  const worn = useWornPart(finding);
  if (!worn) return null;
  return (
    <Notice
      tone="warning"
      action={
        <DialogButton label="Record the New One">
          {(onClose) => (
            <FitComponentDialog
              hoist={worn.hoist}
              part={worn.part}
              ticketId={ticketId}
              onClose={onClose}
            />
          )}
        </DialogButton>
      }
    >
      If you replaced the {worn.noun}, record the new one. Until then the old readings still apply.
    </Notice>
  );
}
