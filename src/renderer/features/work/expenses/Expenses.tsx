import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { formatMoney } from '#shared/platform/money.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import type { Expense } from '#shared/work/expenses/tables.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { AddButton } from '#renderer/components/AddButton.tsx';
import { layout } from '#renderer/components/layout.ts';
import { Thumbnails } from '#renderer/features/platform/files/Thumbnails.tsx';
import { ExpenseDialog } from './ExpenseDialog.tsx';

function labelOf({ miles, cents, description }: Expense): string {
  return [miles === null ? formatMoney(cents ?? 0) : `${miles} miles`, description]
    .filter(Boolean)
    .join(', ');
}

export function Expenses({ ticketId }: { ticketId: string }): ReactElement {
  const expenses = useCallData('expenses.onTicket', { ticket_id: ticketId }) ?? [];
  const [task, setTask] = useState<{ expense: Expense | null; isMileage: boolean } | null>(null);

  return (
    <section aria-label="Mileage and Expenses" className={layout.stack}>
      <h3 className={layout.strong}>Mileage and Expenses</h3>
      {expenses.map((expense) => (
        <div key={expense.id} className={layout.spread}>
          <div className={layout.tightStack}>
            <p className={layout.strong}>{labelOf(expense)}</p>
            <p className={layout.muted}>
              {formatDate(expense.day, 'MMM d')}, by {expense.author_name}
              {expense.miles === null && expense.receipt === null && '. No receipt'}
            </p>
            {expense.receipt && (
              <Thumbnails photos={[expense.receipt]} ownerId={expense.receipt.owner_id} />
            )}
          </div>
          <Button
            aria-label={`Change ${labelOf(expense)}`}
            onClick={() => setTask({ expense, isMileage: expense.miles !== null })}
          >
            Change
          </Button>
        </div>
      ))}
      <div className={layout.row}>
        <AddButton onClick={() => setTask({ expense: null, isMileage: true })}>
          Add Mileage
        </AddButton>
        <AddButton onClick={() => setTask({ expense: null, isMileage: false })}>
          Add an Expense
        </AddButton>
      </div>
      {task && <ExpenseDialog {...task} ticketId={ticketId} onClose={() => setTask(null)} />}
    </section>
  );
}
