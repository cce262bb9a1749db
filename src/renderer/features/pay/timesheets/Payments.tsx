import type { ReactNode } from 'react';
import { formatAdjustment, toHours } from '#shared/pay/time-cards/hours.ts';
import {
  describeAdjustments,
  isOwing,
  labelOfKind,
  type Balance,
} from '#shared/pay/timesheets/balance.ts';
import type { FullSheet } from '#shared/pay/timesheets/calls.ts';
import { describeHours, PAY_CODE_LABELS } from '#shared/pay/timesheets/overtime.ts';
import { formatRange, weekFrom } from '#shared/platform/date-range.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';

const COLUMNS: Column<Balance & { id: string }>[] = [
  {
    title: 'Workweek',
    value: 'week_start',
    cell: ({ week_start }) => formatRange(weekFrom(week_start)),
  },
  { title: 'Pay code', value: ({ pay_code }) => PAY_CODE_LABELS[pay_code] },
  { title: 'Kind of time', value: ({ kind }) => labelOfKind(kind) },
  { title: 'Paid', kind: 'hours', value: ({ paid }) => toHours(paid) },
  { title: 'Now', kind: 'hours', value: ({ now }) => toHours(now) },
  {
    title: 'Owed',
    kind: 'hours',
    value: ({ owed }) => toHours(owed),
    cell: ({ owed }) => <b>{formatAdjustment(toHours(owed))}</b>,
  },
];

/** What has been paid for a sheet, and what a change since has left owing. */
export function Payments({ sheet: { account, balances } }: { sheet: FullSheet }): ReactNode {
  if (account === null) return null;
  if (!isOwing(balances))
    return <Notice tone="success">Paid: {describeHours(account.paid)}. Nothing is owed.</Notice>;

  const rows = balances.map((balance) => ({
    ...balance,
    id: balance.week_start + balance.pay_code + balance.kind,
  }));
  return (
    <>
      <Notice tone="warning">
        This has changed since it was paid. The next run adjusts it by {describeHours(account.owed)}
        .{account.adjustments.length > 1 && ` By payroll code: ${describeAdjustments(account)}.`}
      </Notice>
      <DataTable label="Paid, now and owed" columns={COLUMNS} rows={rows} name="paid" isBrief />
    </>
  );
}
