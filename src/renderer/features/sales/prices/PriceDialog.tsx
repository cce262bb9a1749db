import { type ReactElement } from 'react';
import { plainMoney, plainRate } from '#shared/platform/money.ts';
import type { ListedPrice } from '#shared/sales/prices/calls.ts';
import { itemOf, TAX } from '#shared/sales/prices/items.ts';
import { partsTable } from '#shared/work/parts/tables.ts';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { SwitchField } from '#renderer/components/form/SwitchField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { EntryFields } from '#renderer/features/platform/crud/EntryFields.tsx';

interface Props {
  /** Null for a new part. */
  listed: ListedPrice | null;
  /** A customer, a contract or a ticket. */
  scopeId: string | null;
  hint: string;
  onClose: () => void;
}

export function PriceDialog({ listed, scopeId, hint, onClose }: Props): ReactElement {
  const isTax = listed?.id === TAX;
  const asTyped = isTax ? plainRate : plainMoney;
  // A part's number and name can be changed only on the company's own list.
  const hasPart = scopeId === null && (listed === null || Boolean(listed.part));
  const form = useCallForm('prices.set', {
    keepAs: `price ${listed?.id} ${scopeId}`,
    values: {
      ...(listed?.part ?? partsTable.blank),
      price: listed?.is_own && listed.price !== null ? asTyped(listed.price) : '',
      is_taxable: listed?.is_taxable ?? true,
    },
    input: ({ price, is_taxable, ...part }, { newId }) => ({
      item: listed?.id ?? itemOf.part(newId),
      scope_id: scopeId,
      price,
      is_taxable,
      part: hasPart ? part : undefined,
    }),
    success: 'Price saved',
    onClose,
  });
  const priceLabel = listed?.id.startsWith('time:') ? 'Price per Hour' : 'Price';

  return (
    <FormDialog form={form} title={listed?.label ?? 'New Part'}>
      {hasPart && (
        <EntryFields table={partsTable} names={['part_number', 'name']} field={form.field} />
      )}
      <TextField label={isTax ? 'Percent' : priceLabel} hint={hint} {...form.field('price')} />
      {!isTax && <SwitchField label="Taxable" {...form.field('is_taxable')} />}
      {hasPart && listed && (
        <EntryFields table={partsTable} names={['is_retired']} field={form.field} />
      )}
    </FormDialog>
  );
}
