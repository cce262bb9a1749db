import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { DefectColumns } from '#shared/inspection/defects/defect.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';

export function ReopenButton({ finding }: { finding: DefectColumns }): ReactNode {
  const reopen = useAction('defects.reopen', {
    success: 'Finding reopened',
    failure: 'Failed to reopen the finding',
  });
  if (finding.status !== 'repaired') return null;
  return (
    <ConfirmDialog
      trigger={<Button>Not Repaired</Button>}
      title={`Reopen: ${finding.part}`}
      confirm="Reopen the Finding"
      onConfirm={() => reopen.run({ id: finding.id })}
    >
      Do this if it was marked as repaired by mistake. Signed reports do not change.
    </ConfirmDialog>
  );
}
