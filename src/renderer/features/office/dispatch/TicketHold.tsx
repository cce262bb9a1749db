import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { describeHold, isOnHold } from '#shared/work/tickets/ticket.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { DialogButton } from '#renderer/components/DialogButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { NoteDialog } from '#renderer/components/form/NoteDialog.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { useToday } from '#renderer/components/use-now.ts';

export function HoldNotice({ id }: { id: string }): ReactNode {
  const today = useToday();
  const [ticket] = useCallData('dispatch.visits', { id }) ?? [];
  const endHold = useAction('tickets.endHold', { failure: 'Failed to save' });
  const hold = ticket && describeHold(ticket, today);
  if (!ticket || !hold) return null;
  return isOnHold(ticket, today) ? (
    <Notice
      tone="warning"
      action={<Button onClick={() => endHold.run({ id })}>End the Hold</Button>}
    >
      {hold}
    </Notice>
  ) : (
    <Notice tone="warning">This ticket is {hold}.</Notice>
  );
}

interface Props {
  id: string;
  onCanceled: () => void;
}

export function HoldAndCancelButtons({ id, onCanceled }: Props): ReactElement {
  return (
    <div className={layout.row}>
      <DialogButton label="Put on Hold">
        {(onClose) => <HoldDialog id={id} onClose={onClose} />}
      </DialogButton>
      <DialogButton label="Cancel the Ticket">
        {(onClose) => (
          <NoteDialog
            title="Cancel the Ticket"
            call="tickets.cancel"
            name="reason"
            keepAs={`cancel ${id}`}
            label="Why"
            hint="It leaves the board and the tablets. You can bring it back from the list Canceled."
            submit="Cancel It"
            success="Ticket canceled"
            input={(reason) => ({ id, reason })}
            onDone={onCanceled}
            onClose={onClose}
          />
        )}
      </DialogButton>
    </div>
  );
}

function HoldDialog({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const form = useCallForm('tickets.hold', {
    keepAs: `hold ${id}`,
    values: { reason: '', until: '' },
    input: (values) => ({ ...values, id }),
    success: 'Ticket put on hold',
    onClose,
  });
  return (
    <FormDialog form={form} title="Put on Hold" submit="Hold It">
      <TextField label="Why" {...form.field('reason')} />
      <TextField
        label="Until"
        type="date"
        hint="Until that day it is not listed as unassigned or overdue."
        {...form.field('until')}
      />
    </FormDialog>
  );
}
