// Readings that fail by today's facts, and findings whose readings no longer do.
import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import type { Warnings } from '#shared/inspection/crane-status/alerts.ts';
import { newId } from '#shared/platform/values.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { DialogButton } from '#renderer/components/DialogButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { NoteDialog } from '#renderer/components/form/NoteDialog.tsx';
import { useHasDesk } from '#renderer/features/platform/accounts/use-desk.ts';

/** A failing reading that has an open finding is left out, since that finding is shown already. */
export function VerdictNotices({ warnings }: { warnings: Warnings | null | undefined }): ReactNode {
  const isOffice = useHasDesk('dispatch');
  if (!warnings) return null;
  const { crane_id, failing, to_withdraw } = warnings;
  return (
    <>
      {failing
        .filter(({ finding_id }) => finding_id === null)
        .map(({ check_key, title, description, date, was_failed }) => (
          <Notice
            key={check_key}
            tone="error"
            action={isOffice && <OpenFindingButton craneId={crane_id} checkKey={check_key} />}
          >
            <strong>{title} is past its limit.</strong> {description}
            {'\n'}
            {was_failed
              ? `That was on ${formatDate(date)}. Its finding is closed, but no new part or new reading is on record.`
              : `It passed when it was signed on ${formatDate(date)}, and fails by today's limit and baseline.`}
          </Notice>
        ))}
      {to_withdraw.map((finding) => (
        <Notice
          key={finding.id}
          tone="info"
          action={isOffice && <WithdrawButton finding={finding} />}
        >
          <strong>{finding.part} no longer fails.</strong> It is within today's limit and baseline.
          Its finding stays open until the office withdraws it.
        </Notice>
      ))}
    </>
  );
}

interface OpenFindingButtonProps {
  craneId: string;
  checkKey: string;
}

function OpenFindingButton({ craneId, checkKey }: OpenFindingButtonProps): ReactElement {
  const open = useAction('cranes.openFinding', {
    success: 'Finding opened',
    failure: 'Failed to open the finding',
  });
  return (
    <Button onClick={() => open.run({ id: newId(), crane_id: craneId, check_key: checkKey })}>
      Open a Finding
    </Button>
  );
}

function WithdrawButton({
  finding: { id, part },
}: {
  finding: Warnings['to_withdraw'][number];
}): ReactElement {
  return (
    <DialogButton label="Withdraw Finding">
      {(onClose) => (
        <NoteDialog
          title={`Withdraw: ${part}`}
          call="defects.certify"
          name="note"
          keepAs={`withdraw ${id}`}
          label="Why"
          hint="It is recorded in your name, and the customer reads it."
          suggestions={[
            'The baseline was wrong. The reading is within its limit.',
            'The limit has been changed.',
          ]}
          submit="Withdraw the Finding"
          input={(note) => ({ id, status: 'no_repair_needed' as const, note })}
          success="Finding withdrawn"
          onClose={onClose}
        />
      )}
    </DialogButton>
  );
}
