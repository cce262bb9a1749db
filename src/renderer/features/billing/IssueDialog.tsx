import { useState, type ReactElement } from 'react';
import type { Queued } from '../../../shared/billing/calls.ts';
import { totalOf } from '../../../shared/billing/owed.ts';
import { byCustomer } from '../../../shared/billing/table.ts';
import { formatMoney, sumOf } from '../../../shared/money.ts';
import { newId } from '../../../shared/values.ts';
import { useAction } from '../../bridge/use-action.ts';
import { Details } from '../../components/Details.tsx';
import { Modal } from '../../components/Modal.tsx';
import { countOf } from '../../components/count-of.ts';
import { NeedsConnection } from '../sync/NeedsConnection.tsx';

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
