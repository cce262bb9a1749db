import { Button } from '@fluentui/react-components';
import { useState, type ReactNode } from 'react';
import type { DefectColumns } from '#shared/inspection/defects/defect.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { FitComponentDialog } from '#renderer/features/register/hooks-and-ropes/FitComponentDialog.tsx';
import { useWornPart } from './use-worn-part.ts';

interface Props {
  finding: DefectColumns;
  ticketId: string;
}

/** Asks for the new hook, rope or chain when its finding is about to be closed without one. */
export function NewPartPrompt({ finding, ticketId }: Props): ReactNode {
  const [isFitting, setIsFitting] = useState(false);
  const worn = useWornPart(finding);
  if (!worn) return null;
  return (
    <Notice
      tone="warning"
      action={<Button onClick={() => setIsFitting(true)}>Record the New One</Button>}
    >
      If you replaced the {worn.noun}, record the new one. Until then the old readings still apply.
      {isFitting && (
        <FitComponentDialog
          hoist={worn.hoist}
          part={worn.part}
          ticketId={ticketId}
          onClose={() => setIsFitting(false)}
        />
      )}
    </Notice>
  );
}
