import { Button } from '@fluentui/react-components';
import { ArrowHookUpLeftRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { returnVisitsTable, type PartUse } from '#shared/work/parts/tables.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall, useCallData } from '#renderer/bridge/use-call.ts';
import { AddButton } from '#renderer/components/AddButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { layout } from '#renderer/components/layout.ts';
import { useHasDesk } from '#renderer/features/platform/accounts/use-desk.ts';
import { EntryDialog } from '#renderer/features/platform/crud/EntryDialog.tsx';
import { Expenses } from '../expenses/Expenses.tsx';
import { PartUseDialog } from './PartUseDialog.tsx';

/** A ticket's parts and expenses, and whether it needs a return visit. The office can change anyone's. */
export function PartsUsed({ ticketId }: { ticketId: string }): ReactElement {
  return (
    <Panel heading="Parts Used">
      <PartsList ticketId={ticketId} />
    </Panel>
  );
}

export function PartsList({ ticketId: ticket_id }: { ticketId: string }): ReactElement {
  const {
    uses = [],
    to_confirm = [],
    return_visits = [],
  } = useCallData('parts.onTicket', { ticket_id }) ?? {};
  const userId = useCall('session.get', null).data?.user?.id;
  const hasDispatch = useHasDesk('dispatch');
  const [task, setTask] = useState<{ use: PartUse | null } | 'return' | null>(null);
  const settle = useAction('return_visits.update', { failure: 'Failed to save' });
  const confirm = useAction('parts.confirm', { failure: 'Failed to save' });
  const mayChange = (row: { created_by: string }): boolean =>
    hasDispatch || row.created_by === userId;
  const onClose = (): void => setTask(null);

  return (
    <>
      {to_confirm.map(({ id, quantity, description }) => (
        <Notice
          key={id}
          tone="info"
          action={
            <Button
              aria-label={`Used: ${description}`}
              onClick={() => confirm.run({ ticket_id, ids: [id] })}
            >
              Used
            </Button>
          }
        >
          Quoted: {quantity} × {description}
        </Notice>
      ))}
      {to_confirm.length > 1 && (
        <Button onClick={() => confirm.run({ ticket_id, ids: to_confirm.map(({ id }) => id) })}>
          All Used as Quoted
        </Button>
      )}
      {uses.length + to_confirm.length === 0 && <p className={layout.muted}>None yet.</p>}
      {uses.map((use) => (
        <div key={use.id} className={layout.inputRow}>
          <div>
            <p className={layout.strong}>
              {use.quantity} × {use.description}
            </p>
            <p className={layout.muted}>
              {use.part_id === null ? 'Written in' : 'Recorded'} by {use.author_name}
            </p>
          </div>
          {(mayChange(use) || use.is_quoted) && (
            <Button aria-label={`Change ${use.description}`} onClick={() => setTask({ use })}>
              Change
            </Button>
          )}
        </div>
      ))}
      {return_visits.map(({ id, version, reason, ...visit }) => (
        <Notice
          key={id}
          tone="warning"
          action={
            mayChange(visit) && (
              <Button onClick={() => settle.run({ id, version, changes: { is_settled: true } })}>
                No Longer Needed
              </Button>
            )
          }
        >
          Return visit needed: {reason}
        </Notice>
      ))}
      <div className={layout.row}>
        <AddButton onClick={() => setTask({ use: null })}>Add a Part</AddButton>
        {return_visits.length === 0 && (
          <Button icon={<ArrowHookUpLeftRegular />} onClick={() => setTask('return')}>
            Return Visit Needed
          </Button>
        )}
      </div>
      <Expenses ticketId={ticket_id} />
      {task === 'return' && (
        <EntryDialog
          table={returnVisitsTable}
          row={null}
          start={{ ticket_id }}
          title="Return Visit Needed"
          submit="Tell the Office"
          onClose={onClose}
        >
          {({ fields }) => fields('reason')}
        </EntryDialog>
      )}
      {task !== null && task !== 'return' && (
        <PartUseDialog ticketId={ticket_id} use={task.use} onClose={onClose} />
      )}
    </>
  );
}
