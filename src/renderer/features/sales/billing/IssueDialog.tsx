import { useState, type ReactElement } from 'react';
import { countOf } from '#shared/platform/count-of.ts';
import { formatMoney, sumOf } from '#shared/platform/money.ts';
import { newId } from '#shared/platform/values.ts';
import type { Queued } from '#shared/sales/billing/calls.ts';
import { totalOf } from '#shared/sales/billing/owed.ts';
import { byCustomer } from '#shared/sales/billing/table.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Details } from '#renderer/components/Details.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { NeedsConnection } from '#renderer/features/platform/sync/NeedsConnection.tsx';

interface Props {
  /** As they stood when the dialog was opened. */
  chosen: Queued[];
  onIssued: (runId: string) => void;
  onClose: () => void;
}

export function IssueDialog({ chosen, onIssued, onClose }: Props): ReactElement {
  const [id] = useState(newId);
  const issue = useAction('billing.issue', {
    failure: 'Failed to issue the run',
    onDone: () => onIssued(id),
  });
  const bills = chosen.map(({ bill }) => bill);
  const tickets = Object.fromEntries(chosen.map((one) => [one.id, one.digest]));
  const figures = byCustomer(bills).map(({ customer, total, bills: own }) => ({
    label: customer,
    value: `${formatMoney(total)} for ${countOf(own.length, 'ticket')}`,
  }));

  return (
    <Modal
      title="Issue a Billing Run"
      submit={{
        label: 'Issue the Run',
        isDisabled: issue.isBusy,
        onSubmit: () => issue.run({ id, tickets }),
      }}
      onClose={onClose}
    >
      <NeedsConnection what="Issuing a run" />
      <Details
        items={[...figures, { label: 'Total', value: formatMoney(sumOf(bills, totalOf)) }]}
      />
      <p>
        A run never changes. Whatever arrives late, or is corrected, goes into a later one as an
        adjustment.
      </p>
    </Modal>
  );
}
