import { Button, Field, makeStyles, Switch, tokens } from '@fluentui/react-components';
import { DeleteRegular } from '@fluentui/react-icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { formatMoney, formatQuantity, plainMoney } from '#shared/platform/money.ts';
import { newId } from '#shared/platform/values.ts';
import type { ListedPrice } from '#shared/sales/prices/calls.ts';
import {
  amountOfCharge,
  typedChargeSchema,
  type Charge,
  type TypedCharge,
} from '#shared/sales/quotes/lines.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { SearchPicker } from '#renderer/components/SearchPicker.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';

const useStyles = makeStyles({
  charge: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'end',
    gap: '8px',
    paddingBottom: '12px',
    borderBottom: `${tokens.strokeWidthThin} solid ${tokens.colorNeutralStroke2}`,
    '& input': { minWidth: 0 },
  },
  label: { flex: '1 1 220px' },
  figure: { width: '104px', '& span': { minWidth: 0 } },
  amount: {
    minWidth: '88px',
    lineHeight: '48px',
    textAlign: 'right',
    fontWeight: tokens.fontWeightSemibold,
  },
});

export function asTyped(charge: Charge): TypedCharge {
  return { ...charge, quantity: formatQuantity(charge.quantity), price: plainMoney(charge.price) };
}

interface Props {
  siteId: string;
  value: TypedCharge[];
  onChange: (charges: TypedCharge[]) => void;
}

export function ChargesField({ siteId, value, onChange }: Props): ReactElement {
  const layout = useLayout();
  const [search, setSearch] = useState('');
  const found = useFailureToast(
    useCall('prices.atSite', { site_id: siteId, search }, { placeholderData: keepPreviousData }),
  );
  const items = found?.items ?? [];

  function add(listed?: ListedPrice): void {
    const { label = '', price = null, is_taxable = false, id: item = null } = listed ?? {};
    const typed = price === null ? '' : plainMoney(price);
    onChange([...value, { id: newId(), label, is_taxable, item, quantity: '1', price: typed }]);
  }

  return (
    <>
      {value.map((charge) => (
        <ChargeRow
          key={charge.id}
          charge={charge}
          onChange={(changes) =>
            onChange(value.map((one) => (one === charge ? { ...one, ...changes } : one)))
          }
          onRemove={() => onChange(value.filter((one) => one !== charge))}
        />
      ))}
      <Field label="Add labor or a part" hint="For a discount, add Other with a negative price.">
        <div className={layout.inputRow}>
          <SearchPicker
            placeholder="Search the price list"
            noMatch="Nothing found."
            chosen={undefined}
            matches={{
              hasMore: found?.hasMore ?? false,
              items: items.map(({ id, label, price }) => ({
                value: id,
                label: price === null ? label : `${label} · ${formatMoney(price)}`,
              })),
            }}
            onSearch={setSearch}
            onChange={(item) => add(items.find(({ id }) => id === item))}
          />
          <Button onClick={() => add()}>Other</Button>
        </div>
      </Field>
    </>
  );
}

function ChargeRow({
  charge,
  onChange,
  onRemove,
}: {
  charge: TypedCharge;
  onChange: (changes: Partial<TypedCharge>) => void;
  onRemove: () => void;
}): ReactElement {
  const styles = useStyles();
  const { data } = typedChargeSchema.safeParse(charge);
  return (
    <div role="group" aria-label={charge.label || 'New charge'} className={styles.charge}>
      <div className={styles.label}>
        <TextField label="For" value={charge.label} onChange={(label) => onChange({ label })} />
      </div>
      <div className={styles.figure}>
        <TextField
          label="Quantity"
          value={charge.quantity}
          onChange={(quantity) => onChange({ quantity })}
        />
      </div>
      <div className={styles.figure}>
        <TextField label="Price" value={charge.price} onChange={(price) => onChange({ price })} />
      </div>
      <Switch
        label="Tax"
        checked={charge.is_taxable}
        onChange={(_event, { checked }) => onChange({ is_taxable: checked })}
      />
      <span className={styles.amount}>{data && formatMoney(amountOfCharge(data))}</span>
      <Button icon={<DeleteRegular />} aria-label="Remove" onClick={onRemove} />
    </div>
  );
}
