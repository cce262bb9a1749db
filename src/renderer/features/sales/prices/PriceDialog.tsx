import { Switch } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { plainMoney, plainRate } from '#shared/platform/money.ts';
import { newId } from '#shared/platform/values.ts';
import type { ListedPrice } from '#shared/sales/prices/calls.ts';
import { itemOf, TAX } from '#shared/sales/prices/items.ts';
import { partsTable } from '#shared/work/parts/tables.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useKeptState } from '#renderer/components/use-kept-state.ts';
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
  const [item] = useState(() => listed?.id ?? itemOf.part(newId()));
  const asTyped = item === TAX ? plainRate : plainMoney;
  const part = listed ? listed.part : partsTable.blank;
  const [typed, keep, forget] = useKeptState(`price ${listed?.id} ${scopeId}`, {
    price: listed?.is_own && listed.price !== null ? asTyped(listed.price) : '',
    is_taxable: listed?.is_taxable ?? true,
    // A part's number and words belong to the list itself.
    part: (scopeId === null && part) || undefined,
  });
  function close(): void {
    forget();
    onClose();
  }
  const save = useAction('prices.set', {
    success: 'Price saved',
    failure: 'Failed to save the price',
    onDone: close,
  });
  const partFields = (...names: string[]): ReactElement | undefined =>
    typed.part && (
      <EntryFields
        table={partsTable}
        names={names}
        values={typed.part}
        onChange={(changes) =>
          keep({ ...typed, part: { ...partsTable.blank, ...typed.part, ...changes } })
        }
      />
    );

  return (
    <Modal
      title={listed?.label ?? 'New Part'}
      submit={{ label: 'Save', onSubmit: () => save.run({ ...typed, item, scope_id: scopeId }) }}
      onClose={close}
    >
      {partFields('part_number', 'name')}
      <TextField
        label={item === TAX ? 'Percent' : `Price${item.startsWith('time:') ? ' per Hour' : ''}`}
        hint={hint}
        value={typed.price}
        onChange={(price) => keep({ ...typed, price })}
      />
      {item !== TAX && (
        <Switch
          label="Taxable"
          checked={typed.is_taxable}
          onChange={(_event, { checked }) => keep({ ...typed, is_taxable: checked })}
        />
      )}
      {listed && partFields('is_retired')}
    </Modal>
  );
}
