import type { ReactElement } from 'react';
import type { PayrollPreview } from '#shared/pay/payroll/calls.ts';
import { describeAdjustments } from '#shared/pay/timesheets/balance.ts';
import { describeHours } from '#shared/pay/timesheets/overtime.ts';
import { formatRange } from '#shared/platform/date-range.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { layout } from '#renderer/components/layout.ts';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';

const COLUMNS: Column<PayrollPreview['sheets'][number]>[] = [
  { title: 'Technician', value: 'name' },
  {
    title: 'Worked in',
    value: ({ period }) => period.start,
    cell: ({ period }) => formatRange(period),
  },
  { title: 'Paid', kind: 'hours', value: ({ paid }) => paid.total },
  { title: 'Now', kind: 'hours', value: ({ now }) => now.total },
  { title: 'Owed Reg.', kind: 'hours', startsGroup: true, value: ({ owed }) => owed.regular },
  { title: 'Owed OT', kind: 'hours', value: ({ owed }) => owed.overtime },
  {
    title: 'Owed Leave, Hol.',
    kind: 'hours',
    isOptional: true,
    value: ({ owed }) => owed.leave + owed.holiday,
  },
  {
    title: 'By payroll code',
    isOptional: true,
    value: (sheet) => (sheet.adjustments.length > 1 ? describeAdjustments(sheet) : null),
  },
];

export function OwedTable({
  preview: { sheets, owed },
}: {
  preview: PayrollPreview;
}): ReactElement {
  if (sheets.length === 0) return <Notice tone="info">There is nothing for a run to pay.</Notice>;
  return (
    <>
      <p className={layout.strong}>Owed: {describeHours(owed)}</p>
      <DataTable label="Owed" columns={COLUMNS} maxHeight="40dvh" isBrief rows={sheets} />
    </>
  );
}
