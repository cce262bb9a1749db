import { type ReactElement } from 'react';
import { countOf } from '#shared/platform/count-of.ts';
import { formatMoney, sumOf } from '#shared/platform/money.ts';
import type { Queued } from '#shared/sales/billing/calls.ts';
import { byCustomer } from '#shared/sales/billing/export-rows.ts';
import { totalOf } from '#shared/sales/billing/owed.ts';
import { Details } from '#renderer/components/Details.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { NeedsConnection } from '#renderer/features/platform/sync/NeedsConnection.tsx';

interface Props {
  /** The tickets as they were when the dialog opened. */
  chosen: Queued[];
  onIssued: (runId: string) => void;
  onClose: () => void;
}

export function IssueDialog({ chosen, onIssued, onClose }: Props): ReactElement {
  const bills = chosen.map(({ bill }) => bill);
  const tickets = Object.fromEntries(chosen.map((one) => [one.id, one.digest]));
  const form = useCallForm('billing.issue', {
    values: {},
    input: (_values, { newId }) => ({ id: newId, tickets }),
    onClose,
    onDone: (_output, { id }) => onIssued(id),
  });
  const figures = byCustomer(bills).map(({ customer, total, bills: own }) => ({
    label: customer,
    value: `${formatMoney(total)} for ${countOf(own.length, 'ticket')}`,
  }));

  return (
    <FormDialog form={form} title="Issue a Billing Run" submit="Issue the Run">
      <NeedsConnection what="Issuing a run" />
      <Details
        items={[...figures, { label: 'Total', value: formatMoney(sumOf(bills, totalOf)) }]}
      />
      <p>
        A run never changes. Whatever arrives late, or is corrected, goes into a later one as an
        adjustment.
      </p>
    </FormDialog>
  );
}
