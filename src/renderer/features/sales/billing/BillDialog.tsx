import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { amountOf, formatMoney } from '#shared/platform/money.ts';
import type { Queued } from '#shared/sales/billing/calls.ts';
import { describeQuantity } from '#shared/sales/billing/export-rows.ts';
import { totalOf } from '#shared/sales/billing/owed.ts';
import { describePrice } from '#shared/sales/prices/items.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { Details } from '#renderer/components/Details.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { PartsUsed } from '#renderer/features/work/parts/PartsUsed.tsx';
import { PriceDialog } from '../prices/PriceDialog.tsx';
import { TermsDialog } from './TermsDialog.tsx';

type Item = Queued['work'][number] & { id: string };

const FIGURES: Column<Item>[] = [
  {
    title: 'Quantity',
    kind: 'number',
    value: ({ quantity, per }) => quantity / per,
    cell: describeQuantity,
  },
  {
    title: 'Price',
    kind: 'money',
    value: 'price',
    cell: ({ item, price, is_covered }) => {
      if (price !== null) return describePrice({ item, price });
      return is_covered ? 'Not charged' : 'No price';
    },
  },
  {
    title: 'Amount',
    kind: 'money',
    value: ({ price, ...item }) => (price === null ? null : amountOf({ ...item, price })),
  },
];

/** One ticket's work and its prices. */
export function BillDialog({
  queued,
  onClose,
}: {
  queued: Queued;
  onClose: () => void;
}): ReactElement {
  const { bill, billed, work, stops } = queued;
  const [task, setTask] = useState<Item | 'terms' | null>(null);
  const columns: Column<Item>[] = [{ title: 'Work', value: 'label', onOpen: setTask }, ...FIGURES];
  const facts = [
    { label: 'Customer', value: bill.customer },
    { label: 'Priced by', value: bill.priced_by },
    { label: 'Purchase order', value: bill.po_number },
    { label: 'Billed so far', value: bill.adjusts !== null && formatMoney(billed) },
    { label: 'To bill', value: formatMoney(totalOf(bill)) },
  ];

  return (
    <Modal
      title={ticketLabel(bill)}
      isWide
      action={<Button onClick={() => setTask('terms')}>Purchase Order and Terms</Button>}
      onClose={onClose}
    >
      {stops.length > 0 && <Notice tone="warning">{stops.join('\n')}</Notice>}
      <Details items={facts.filter(({ value }) => value)} />
      {work.length > 0 && (
        <DataTable
          label="Work"
          isBrief
          columns={columns}
          rows={work.map((item) => ({ ...item, id: item.item }))}
        />
      )}
      {bill.adjusts !== null && bill.lines.length > 0 && (
        <DataTable
          label="The adjustment"
          isBrief
          columns={[{ title: 'The adjustment', value: 'label' }, ...FIGURES]}
          rows={bill.lines.map((line, index) => ({
            ...line,
            id: String(index),
            is_covered: false,
          }))}
        />
      )}
      <PartsUsed ticketId={queued.id} />
      {task === 'terms' && <TermsDialog queued={queued} onClose={() => setTask(null)} />}
      {task !== null && task !== 'terms' && (
        <PriceDialog
          listed={{ ...task, part: null, is_own: true }}
          scopeId={queued.id}
          hint={
            task.is_covered
              ? 'With a price, it is billed as an extra on this ticket.'
              : 'For this ticket alone. What is priced at 0 is not billed.'
          }
          onClose={() => setTask(null)}
        />
      )}
    </Modal>
  );
}
