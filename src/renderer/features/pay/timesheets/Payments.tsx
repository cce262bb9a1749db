import type { ReactNode } from 'react';
import { formatAdjustment, formatHours, toHours } from '#shared/pay/time-cards/hours.ts';
import { isOwing, type Balance } from '#shared/pay/timesheets/balance.ts';
import type { FullSheet } from '#shared/pay/timesheets/calls.ts';
import { describeHours, PAY_CODE_LABELS } from '#shared/pay/timesheets/overtime.ts';
import { formatRange, weekFrom } from '#shared/platform/date-range.ts';
import { DataTable, type Column } from '#renderer/components/DataTable.tsx';
import { Notice } from '#renderer/components/Notice.tsx';

const COLUMNS: Column<Balance>[] = [
  { title: 'Workweek', cell: ({ week_start }) => formatRange(weekFrom(week_start)) },
  { title: 'Pay code', cell: ({ pay_code }) => PAY_CODE_LABELS[pay_code] },
  { title: 'Paid', isFigure: true, cell: ({ paid }) => formatHours(toHours(paid)) },
  { title: 'Now', isFigure: true, cell: ({ now }) => formatHours(toHours(now)) },
  { title: 'Owed', isFigure: true, cell: ({ owed }) => <b>{formatAdjustment(toHours(owed))}</b> },
];

/** What has been paid for a sheet, and what a change since has left owing. */
export function Payments({ sheet: { account, balances } }: { sheet: FullSheet }): ReactNode {
  if (account === null) return null;
  if (!isOwing(balances))
    return <Notice tone="success">Paid: {describeHours(account.paid)}. Nothing is owed.</Notice>;

  const rows = balances.map((balance) => ({
    ...balance,
    id: balance.week_start + balance.pay_code,
  }));
  return (
    <>
      <Notice tone="warning">
        This has changed since it was paid. The next run adjusts it by {describeHours(account.owed)}
        .
      </Notice>
      <DataTable label="Paid, now and owed" columns={COLUMNS} rows={rows} />
    </>
  );
}
