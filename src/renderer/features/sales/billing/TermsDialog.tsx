import type { ReactElement } from 'react';
import { labelsOf } from '#shared/platform/schema/fields.ts';
import type { Queued } from '#shared/sales/billing/calls.ts';
import { BASES, billingsTable, type Basis } from '#shared/sales/billing/tables.ts';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { EntryFields } from '#renderer/features/platform/crud/EntryFields.tsx';
import { CustomerPicker } from '#renderer/features/register/customers/pickers.tsx';

export function TermsDialog({
  queued,
  onClose,
}: {
  queued: Queued;
  onClose: () => void;
}): ReactElement {
  const { id, billing, bill } = queued;
  const form = useCallForm('billing.setTerms', {
    keepAs: `billing terms ${id}`,
    version: billing.version,
    values: { ...billing, po_number: bill.po_number },
    input: (_values, { changes }) => ({ id, changes }),
    onClose,
  });

  return (
    <FormDialog form={form} title="Terms of This Ticket">
      <SelectField<Basis | ''>
        label="Priced By"
        options={{ '': 'Its quote or contract, if it has one', ...labelsOf(BASES) }}
        {...form.field('basis')}
        value={form.values.basis ?? ''}
        onChange={(basis) => form.change({ basis: basis || null })}
      />
      {bill.adjusts === null ? (
        <CustomerPicker
          label="Customer"
          none="Its site's customer"
          {...form.field('customer_id', () => ({ po_number: null }))}
        />
      ) : (
        <p>
          {bill.customer} has been billed for it. To bill another customer, choose "{BASES.none}"
          first, and issue that credit.
        </p>
      )}
      <EntryFields
        table={billingsTable}
        names={['po_number', 'skips_tablets']}
        field={form.field}
      />
    </FormDialog>
  );
}
