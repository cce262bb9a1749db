import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { formatDate } from '#shared/platform/wall-time.ts';
import type { ListedDate } from '#shared/sales/prices/calls.ts';
import { measureOf } from '#shared/sales/prices/measures.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';
import { layout } from '#renderer/components/layout.ts';

export function describeDated(
  item: string,
  { starts_on, price, is_taxable, is_tax_only }: ListedDate,
): string {
  const tax = is_taxable ? 'Taxable' : 'Not taxable';
  const none = is_tax_only ? tax : 'None of its own';
  const from = starts_on === null ? 'at first' : `from ${formatDate(starts_on)}`;
  return `${price === null ? none : measureOf(item).describe(price)} ${from}`;
}

interface Props {
  item: string;
  scopeId: string | null;
  history: ListedDate[];
  onCorrect: (dated: ListedDate) => void;
  onRemoved: () => void;
}

/** An item's prices by date, latest first. */
export function PriceHistory({ item, scopeId, history, onCorrect, onRemoved }: Props): ReactNode {
  const remove = useAction('prices.set', {
    success: 'Price removed',
    failure: 'Failed to remove the price',
    onDone: onRemoved,
  });
  return history.toReversed().map((dated) => (
    <div key={dated.starts_on} className={layout.spread}>
      <p>{describeDated(item, dated)}</p>
      <div className={layout.row}>
        <Button onClick={() => onCorrect(dated)}>Correct</Button>
        <ConfirmDialog
          trigger={<Button>Remove</Button>}
          title="Remove this price?"
          confirm="Remove the Price"
          onConfirm={() =>
            remove.run({ ...dated, item, scope_id: scopeId, price: '', is_void: true })
          }
        >
          {describeDated(item, dated)}. Work that is not yet billed is priced as if it had never
          been entered.
          {dated === history[0] &&
            history.length > 1 &&
            ' If it has no other price, it takes the next one.'}
        </ConfirmDialog>
      </div>
    </div>
  ));
}
