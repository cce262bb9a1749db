import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatMoney } from '#shared/platform/money.ts';
import { formatDate, formatInZone } from '#shared/platform/wall-time.ts';
import {
  chargedLines,
  describePrice,
  describeQuantity,
  referenceOf,
  type CustomerBills,
} from '#shared/sales/billing/export-rows.ts';
import { totalOf } from '#shared/sales/billing/owed.ts';
import type { Bill } from '#shared/sales/billing/tables.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { facts, remark, section, title, type Block } from '../platform/blocks.ts';
import type { Design } from '../platform/typeset.ts';
import { chargesTable, totalsBlock } from './money-blocks.ts';

export interface BillingSummary extends CustomerBills {
  number: number;
  issued_at: string;
}

function billingSummaryBlocks({
  number,
  issued_at,
  customer,
  bill_to,
  bills,
  total,
}: BillingSummary): Block[] {
  return [
    title('Summary of Work Billed'),
    ...facts({
      Customer: [customer, bill_to].filter(Boolean).join('\n'),
      Date: formatInZone(issued_at, deviceZone(), 'MMM d, yyyy'),
    }),
    ...bills.flatMap((bill) => billBlocks(bill, number)),
    remark(' '),
    totalsBlock([{ label: total < 0 ? 'Total credit' : 'Total', value: formatMoney(total) }], 12),
    {
      ...remark('This summary goes with your invoice. It is not a request for payment.'),
      keeps: 1,
    },
  ];
}

function billBlocks(bill: Bill, runNumber: number): Block[] {
  const particulars = [
    `Reference ${referenceOf(runNumber, bill)}`,
    bill.adjusts !== null && `Adjusts ${referenceOf(bill.adjusts, bill)}`,
    bill.site,
    `Completed ${formatDate(bill.completed_on)}`,
    bill.priced_by,
  ];
  const rows = chargedLines(bill).map((line) => [
    line.label,
    describeQuantity(line),
    describePrice(line),
    formatMoney(line.amount),
  ]);
  return section(ticketLabel(bill), [
    remark(particulars.filter(Boolean).join('  ·  ')),
    ...facts({ 'Purchase order': bill.po_number }).map((block) => ({ ...block, keeps: 1 })),
    { ...chargesTable('Work', rows), keeps: 1 },
    totalsBlock([{ label: 'This ticket', value: formatMoney(totalOf(bill)) }]),
  ]);
}

export const BILLING_SUMMARY: Design<BillingSummary> = {
  titleOf: ({ customer, number }) => `${customer}, billing run ${number}`,
  blocksOf: billingSummaryBlocks,
};
