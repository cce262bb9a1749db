import { Field } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { labelsOf } from '#shared/platform/schema/fields.ts';
import type { Entry } from '#shared/platform/schema/table.ts';
import type { Queued } from '#shared/sales/billing/calls.ts';
import { BASES, billingsTable, type Basis } from '#shared/sales/billing/tables.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { SelectField } from '#renderer/components/SelectField.tsx';
import { useKeptState } from '#renderer/components/use-kept-state.ts';
import { EntryFields } from '#renderer/features/platform/crud/EntryFields.tsx';
import { CustomerPicker } from '#renderer/features/register/customers/RecordPicker.tsx';

export function TermsDialog({
  queued,
  onClose,
}: {
  queued: Queued;
  onClose: () => void;
}): ReactElement {
  const { id, billing, bill } = queued;
  const [changes, keep, forget] = useKeptState<Partial<Entry<typeof billingsTable>>>(
    `billing terms ${id}`,
    {},
  );
  const terms = { ...billing, po_number: bill.po_number, ...changes };
  function close(): void {
    forget();
    onClose();
  }
  const save = useAction('billing.setTerms', {
    failure: 'Failed to save the terms',
    onDone: close,
  });

  return (
    <Modal
      title="Terms of This Ticket"
      submit={{ label: 'Save', onSubmit: () => save.run({ id, changes }) }}
      onClose={close}
    >
      <SelectField<Basis | ''>
        label="Priced By"
        options={{ '': 'Its quote or contract, if it has one', ...labelsOf(BASES) }}
        value={terms.basis ?? ''}
        onChange={(basis) => keep({ ...changes, basis: basis || null })}
      />
      {bill.adjusts === null ? (
        <Field label="Customer">
          <CustomerPicker
            none="Its site's customer"
            value={terms.customer_id}
            onChange={(customer_id) => keep({ ...changes, customer_id })}
          />
        </Field>
      ) : (
        <p>
          {bill.customer} has been billed for it. To bill another customer, choose "{BASES.none}"
          first, and issue that credit.
        </p>
      )}
      <EntryFields
        table={billingsTable}
        names={['po_number', 'skips_tablets']}
        values={terms}
        onChange={(more) => keep({ ...changes, ...more })}
      />
    </Modal>
  );
}
