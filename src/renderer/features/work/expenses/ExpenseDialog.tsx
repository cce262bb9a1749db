import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { changedParts } from '#shared/platform/changed-parts.ts';
import { plainMoney, readMoney } from '#shared/platform/money.ts';
import { expensesTable, type Expense } from '#shared/work/expenses/tables.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { AttachButtons } from '#renderer/features/platform/files/AttachButtons.tsx';
import { Thumbnails } from '#renderer/features/platform/files/Thumbnails.tsx';

interface Props {
  ticketId: string;
  expense: Expense | null;
  isMileage: boolean;
  onClose: () => void;
}

export function ExpenseDialog({ ticketId, expense, isMileage, onClose }: Props): ReactElement {
  const today = useToday();
  const userId = useCall('session.get', null).data?.user?.id ?? '';
  const [isAttaching, setIsAttaching] = useState(false);
  const { day, description, miles, cents, receipt } = expense ?? {
    ...expensesTable.blank,
    day: today,
  };
  const noun = isMileage ? 'Mileage' : 'Expense';

  const form = useCallForm(expense ? 'expenses.update' : 'expenses.create', {
    keepAs: `${noun} ${expense?.id ?? ticketId}`,
    version: expense?.version,
    fromClock: expense ? [] : ['day'],
    values: {
      day,
      description,
      receipt,
      miles: miles ?? '',
      cents: cents ? plainMoney(cents) : '',
    },
    input(typed, { newId, version = 0, flag }) {
      const amount = isMileage ? { value: null } : readMoney(typed.cents, 'Amount');
      if ('problem' in amount) flag('cents', amount.problem);
      if (!isMileage && !typed.description?.trim()) flag('description', 'Say what it was for.');
      if (typed.day > today) flag('day', 'Day cannot be after today.');
      const entry = {
        ...typed,
        miles: isMileage ? typed.miles : null,
        cents: 'value' in amount ? amount.value : null,
      };
      if (expense === null) return { id: newId, entry: { ...entry, ticket_id: ticketId } };
      const changes = changedParts({ day, description, receipt, miles, cents }, entry);
      return { id: expense.id, version, changes };
    },
    success: `${noun} saved`,
    onClose,
  });
  const remove = useAction('expenses.update', {
    success: `${noun} removed`,
    failure: 'Failed to remove it',
    onDone: onClose,
  });
  const photo = form.values.receipt;

  return (
    <FormDialog
      form={form}
      title={noun}
      isWide
      isDisabled={isAttaching}
      action={
        expense && (
          <ConfirmDialog
            trigger={<Button>Remove</Button>}
            title={`Remove this ${noun.toLowerCase()}?`}
            confirm="Remove It"
            onConfirm={() => remove.run({ ...expense, changes: { is_void: true } })}
          >
            It comes off the ticket, and the customer is not charged for it.
          </ConfirmDialog>
        )
      }
    >
      <div className={layout.fields}>
        {isMileage ? (
          <TextField label="Miles" inputMode="decimal" {...form.field('miles')} />
        ) : (
          <>
            <TextField label="What For" {...form.field('description')} />
            <TextField label="Amount" inputMode="decimal" {...form.field('cents')} />
          </>
        )}
        <TextField label="Day" type="date" {...form.field('day')} />
      </div>
      {photo && <Thumbnails photos={[photo]} ownerId={photo.owner_id} />}
      {!isMileage && (
        <AttachButtons
          draftId={expense?.id ?? form.newId}
          labels={{ camera: 'Photograph the Receipt', chooser: 'Choose Photo' }}
          takesOnlyPhotos
          holdSubmit={() => {
            setIsAttaching(true);
            return () => setIsAttaching(false);
          }}
          onAttach={(file) => form.change({ receipt: { ...file, owner_id: userId } })}
        />
      )}
    </FormDialog>
  );
}
