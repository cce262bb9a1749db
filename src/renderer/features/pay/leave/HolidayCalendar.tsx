import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { USUAL_DAY_MINUTES } from '#shared/pay/leave/calls.ts';
import type { Holiday } from '#shared/pay/leave/tables.ts';
import { toHours } from '#shared/pay/time-cards/hours.ts';
import type { DateRange } from '#shared/platform/date-range.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { AddButton } from '#renderer/components/AddButton.tsx';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { minutesOf } from './typed-days.ts';

interface Props {
  days: DateRange;
  onSaved: (day: string) => void;
}

export function HolidayCalendar({ days, onSaved }: Props): ReactElement {
  const holidays = useCallData('holidays.list', days) ?? [];
  const [task, setTask] = useState<{ holiday: Holiday | null } | null>(null);
  const columns: Column<Holiday>[] = [
    { title: 'Holiday', value: 'name', onOpen: (holiday) => setTask({ holiday }) },
    { title: 'Day', kind: 'date', value: 'day', cell: ({ day }) => formatDate(day, 'EEE, MMM d') },
    { title: 'Hours', kind: 'hours', value: ({ minutes }) => toHours(minutes) },
  ];
  return (
    <Panel
      heading="Holiday Calendar"
      action={<AddButton onClick={() => setTask({ holiday: null })}>Add a Holiday</AddButton>}
    >
      <p className={layout.muted}>
        Each is paid to whoever is employed then, and work on it is billed at the holiday rate.
      </p>
      {holidays.length > 0 && (
        <DataTable label="Holidays" name="holidays" columns={columns} rows={holidays} isBrief />
      )}
      {task && <HolidayDialog {...task} onSaved={onSaved} onClose={() => setTask(null)} />}
    </Panel>
  );
}

interface DialogProps extends Pick<Props, 'onSaved'> {
  holiday: Holiday | null;
  onClose: () => void;
}

function HolidayDialog({ holiday, onSaved, onClose }: DialogProps): ReactElement {
  const form = useCallForm('holidays.set', {
    keepAs: `holiday ${holiday?.id}`,
    values: {
      name: holiday?.name ?? '',
      day: holiday?.day ?? '',
      hours: String(toHours(holiday?.minutes ?? USUAL_DAY_MINUTES)),
    },
    input({ name, day, hours }, { flag }) {
      const minutes = minutesOf(hours) ?? -1;
      if (minutes < 0) flag('minutes', 'Hours Paid must be a number, such as 8 or 7.5.');
      return { name, day, minutes: Math.max(0, minutes), moved_from: holiday?.day };
    },
    success: 'Holiday saved',
    onClose,
    onDone: (_output, { day }) => onSaved(day),
  });
  const remove = useAction('holidays.set', {
    success: 'Holiday removed',
    failure: 'Failed to remove the holiday',
    onDone: onClose,
  });

  return (
    <FormDialog
      form={form}
      title={holiday?.name ?? 'Add a Holiday'}
      submit="Save Holiday"
      action={
        holiday && (
          <ConfirmDialog
            trigger={<Button>Remove</Button>}
            title="Remove this holiday?"
            confirm="Remove the Holiday"
            onConfirm={() => remove.run({ ...holiday, is_void: true })}
          >
            Nobody will be paid for {formatDate(holiday.day)}. If a payroll run has already paid it,
            the next run deducts it.
          </ConfirmDialog>
        )
      }
    >
      <TextField label="Name" {...form.field('name')} />
      <TextField label="Day" type="date" {...form.field('day')} />
      <TextField
        label="Hours Paid"
        hint="0 for a day that is billed as a holiday, but paid on another day."
        {...form.fieldAs('hours', 'minutes')}
      />
    </FormDialog>
  );
}
