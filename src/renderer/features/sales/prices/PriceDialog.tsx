import { useState, type ReactElement } from 'react';
import { formatDate } from '#shared/platform/wall-time.ts';
import type { ListedDate, ListedPrice } from '#shared/sales/prices/calls.ts';
import { itemOf } from '#shared/sales/prices/items.ts';
import { isMoney, measureOf } from '#shared/sales/prices/measures.ts';
import { unitOfService } from '#shared/sales/prices/units.ts';
import { partsTable } from '#shared/work/parts/tables.ts';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { SwitchField } from '#renderer/components/form/SwitchField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { EntryFields } from '#renderer/features/platform/crud/EntryFields.tsx';
import { PriceHistory } from './PriceHistory.tsx';

interface Props {
  /** Null for a new part. A ticket's own price has no dates, and so no history. */
  listed: (Omit<ListedPrice, 'history'> & { history: ListedDate[] | null }) | null;
  /** A customer, a site, a contract or a ticket. */
  scopeId: string | null;
  hint: string;
  onClose: () => void;
}

export function PriceDialog(props: Props): ReactElement {
  const [corrected, setCorrected] = useState<ListedDate | null>(null);
  return (
    <PriceForm
      key={String(corrected?.starts_on)}
      {...props}
      corrected={corrected}
      onCorrect={setCorrected}
    />
  );
}

interface FormProps extends Props {
  /** An earlier or a coming price, in place of a new one. */
  corrected: ListedDate | null;
  onCorrect: (dated: ListedDate) => void;
}

function PriceForm({
  listed,
  scopeId,
  hint,
  corrected,
  onCorrect,
  onClose,
}: FormProps): ReactElement {
  const item = listed?.id ?? itemOf.part('');
  const { asTyped, label } = measureOf(item);
  // A part's number and name can be changed only on the company's own list.
  const hasPart = scopeId === null && (listed === null || Boolean(listed.part));
  const shown = corrected ?? (listed?.is_own ? listed : null);
  const form = useCallForm('prices.set', {
    keepAs: `price ${listed?.id} ${scopeId}${corrected ? ` ${corrected.starts_on}` : ''}`,
    values: {
      ...(listed?.part ?? partsTable.blank),
      price: shown === null || shown.price === null ? '' : asTyped(shown.price),
      is_taxable: (corrected ?? listed)?.is_taxable ?? true,
      starts_on: '',
    },
    input: ({ price, is_taxable, starts_on, ...part }, { newId }) => ({
      item: listed?.id ?? itemOf.part(newId),
      scope_id: scopeId,
      price,
      is_taxable,
      starts_on: corrected ? corrected.starts_on : starts_on || undefined,
      part: hasPart ? part : undefined,
      is_new: listed === null,
    }),
    success: 'Price saved',
    onClose,
  });
  const unit = unitOfService(item);

  return (
    <FormDialog form={form} title={listed?.label ?? 'New Part'} isWide={hasPart}>
      {hasPart && (
        <EntryFields
          table={partsTable}
          names={['part_number', 'name', 'unit']}
          field={form.field}
        />
      )}
      {corrected && (
        <p className={layout.strong}>
          Correcting{' '}
          {corrected.starts_on
            ? `the price from ${formatDate(corrected.starts_on)}`
            : 'the first price'}
          . What has been billed stays as it was.
        </p>
      )}
      <TextField
        label={unit ? `Price per ${unit === 'hour' ? 'Hour' : 'Mile'}` : label}
        hint={hint}
        {...form.field('price')}
      />
      {listed?.history && !corrected && (
        <TextField
          label="From"
          type="date"
          hint={
            listed.has_earlier
              ? 'Blank is today. Work that was done before then keeps the price that it had.'
              : 'Blank is today. A first price also covers all earlier work that is not yet billed.'
          }
          {...form.field('starts_on')}
        />
      )}
      {isMoney(item) && <SwitchField label="Taxable" {...form.field('is_taxable')} />}
      {hasPart && listed && (
        <EntryFields table={partsTable} names={['is_retired']} field={form.field} />
      )}
      {listed?.history && !corrected && (
        <PriceHistory
          item={item}
          scopeId={scopeId}
          history={listed.history}
          onCorrect={onCorrect}
          onRemoved={onClose}
        />
      )}
    </FormDialog>
  );
}
