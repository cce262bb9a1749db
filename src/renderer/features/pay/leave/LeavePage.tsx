import { AddRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { z } from 'zod';
import type { CallOutput } from '#shared/contract.ts';
import { formatHours, toHours } from '#shared/pay/time-cards/hours.ts';
import { TIME_LABELS } from '#shared/pay/time-cards/kinds.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';
import { DialogButton } from '#renderer/components/DialogButton.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { OfficePage } from '#renderer/components/Page.tsx';
import { Stepper } from '#renderer/components/Stepper.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { layout } from '#renderer/components/layout.ts';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { usePageFilters } from '#renderer/components/use-page-filters.ts';
import { LeaveDialog } from './LeaveDialog.tsx';

const FILTERS = z.object({
  year: z.coerce.number().int().min(2000).max(2099).optional().catch(undefined),
});

type Day = CallOutput<'leave.list'>[number];

export function LeavePage(): ReactElement {
  const thisYear = Number(useToday().slice(0, 4));
  const [{ year = thisYear }, change] = usePageFilters(FILTERS);
  const remove = useAction('leave.set', {
    success: 'Taken back',
    failure: 'Failed to save the leave',
  });

  const columns: Column<Day>[] = [
    { title: 'Day', kind: 'date', value: 'day', cell: ({ day }) => formatDate(day, 'EEE, MMM d') },
    { title: 'Person', value: 'name' },
    { title: 'Kind', value: ({ kind }) => TIME_LABELS[kind] },
    { title: 'Hours', kind: 'hours', value: ({ minutes }) => toHours(minutes) },
    {
      title: 'Change',
      startsGroup: true,
      cell: ({ user_id, name, day, kind, minutes }) => (
        <ConfirmDialog
          trigger={<TextLink>Take Back</TextLink>}
          title="Take back this paid day?"
          confirm="Take Back"
          onConfirm={() => remove.run({ people: [user_id], days: [day], kind, minutes: 0 })}
        >
          {name} will not be paid {formatHours(toHours(minutes))} hours for{' '}
          {formatDate(day, 'EEE, MMM d')}. If a payroll run has already paid them, the next run
          deducts them.
        </ConfirmDialog>
      ),
    },
  ];

  return (
    <OfficePage
      title="Leave and Holidays"
      subtitle={`${year}. They are paid, and never make overtime`}
      action={
        <div className={layout.row}>
          <Stepper unit="year" onStep={(step) => change({ year: year + step })} />
          <DialogButton label="Enter Leave" appearance="primary" icon={<AddRegular />}>
            {(onClose) => (
              <LeaveDialog
                onSaved={(day) => change({ year: Number(day.slice(0, 4)) })}
                onClose={onClose}
              />
            )}
          </DialogButton>
        </div>
      }
    >
      <Loaded query={useCall('leave.list', { start: `${year}-01-01`, end: `${year}-12-31` })}>
        {(days) => (
          <DataTable
            label="Leave"
            columns={columns}
            rows={days}
            search="Search leave"
            empty={`None in ${year}`}
          />
        )}
      </Loaded>
    </OfficePage>
  );
}
