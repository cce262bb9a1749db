import type { ReactElement } from 'react';
import { DialogButton } from '#renderer/components/DialogButton.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { TagOutButton } from './TagOuts.tsx';

interface Props {
  craneId: string;
  craneName: string;
  /** The Safety findings, in words. */
  reason: string;
}

/** What can be decided about a Safety finding that is not repaired on the spot. */
export function DecisionButtons(props: Props): ReactElement {
  return (
    <div className={layout.row}>
      <TagOutButton {...props} />
      <TagOutButton {...props} level="restricted" reason="" />
      <DialogButton label="Customer Refuses">
        {(onClose) => <RefusalDialog {...props} onClose={onClose} />}
      </DialogButton>
    </div>
  );
}

function RefusalDialog({
  craneId,
  craneName,
  reason,
  onClose,
}: Props & { onClose: () => void }): ReactElement {
  const form = useCallForm('tagOuts.refuse', {
    keepAs: `refusal ${craneId}`,
    values: { told: '' },
    input: ({ told }, { newId }) => ({ id: newId, equipment_id: craneId, reason, told }),
    success: 'Refusal recorded',
    onClose,
  });
  return (
    <FormDialog
      form={form}
      title={`The customer keeps using ${craneName}`}
      submit="Record the Refusal"
    >
      <p>The report says not to use the crane, and who refused. The office sees it too.</p>
      <TextField label="Who refused" hint="Their name and title." {...form.field('told')} />
    </FormDialog>
  );
}
