import type { ReactElement } from 'react';
import type { PayrollPreview } from '#shared/pay/payroll/calls.ts';
import { formatHours } from '#shared/pay/time-cards/hours.ts';
import { describeHours } from '#shared/pay/timesheets/overtime.ts';
import { formatRange } from '#shared/platform/date-range.ts';
import { DataTable, type Column } from '#renderer/components/DataTable.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { useLayout } from '#renderer/components/layout.ts';

const COLUMNS: Column<PayrollPreview['sheets'][number]>[] = [
  { title: 'Technician', cell: ({ name }) => name },
  { title: 'Worked in', cell: ({ period }) => formatRange(period) },
  { title: 'Paid', isFigure: true, cell: ({ paid }) => formatHours(paid.total) },
  { title: 'Now', isFigure: true, cell: ({ now }) => formatHours(now.total) },
  {
    title: 'Owed Reg.',
    isFigure: true,
    startsGroup: true,
    cell: ({ owed }) => <b>{formatHours(owed.regular)}</b>,
  },
  {
    title: 'Owed OT',
    isFigure: true,
    cell: ({ owed }) => <b>{formatHours(owed.overtime)}</b>,
  },
];

const LEAVE_COLUMN: (typeof COLUMNS)[number] = {
  title: 'Owed Leave',
  isFigure: true,
  cell: ({ owed }) => <b>{formatHours(owed.leave + owed.holiday)}</b>,
};

export function OwedTable({
  preview: { sheets, owed },
}: {
  preview: PayrollPreview;
}): ReactElement {
  const layout = useLayout();
  const hasLeave = sheets.some((sheet) => sheet.owed.leave !== 0 || sheet.owed.holiday !== 0);
  if (sheets.length === 0) return <Notice tone="info">There is nothing for a run to pay.</Notice>;
  return (
    <>
      <p className={layout.strong}>Owed: {describeHours(owed)}</p>
      <DataTable
        label="Owed"
        columns={hasLeave ? [...COLUMNS, LEAVE_COLUMN] : COLUMNS}
        rows={sheets}
      />
    </>
  );
}
