import type { ReactElement } from 'react';
import { AWAY_LABELS } from '#shared/pay/time-cards/kinds.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { ListPicker } from '#renderer/components/SearchPicker.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { checkedDays, type TypedDays } from '#renderer/features/pay/leave/typed-days.ts';

const REASONS = { ...AWAY_LABELS, none: 'Not out after all' };

interface Typed extends TypedDays {
  user_id: string | null;
  kind: keyof typeof REASONS;
}

export function MarkOutDialog({ onClose }: { onClose: () => void }): ReactElement {
  const people = (useCallData('dispatch.technicians', null) ?? []).filter((one) => one.is_active);
  const blank: Typed = { user_id: null, kind: 'sick', start: useToday(), end: '' };
  const form = useCallForm('leave.markOut', {
    keepAs: 'mark out',
    values: blank,
    fromClock: ['start'],
    input: (typed, { flag }) => ({
      user_id: typed.user_id ?? '',
      days: checkedDays(typed, flag),
      kind: typed.kind === 'none' ? null : typed.kind,
    }),
    success: 'Saved',
    onClose,
  });

  return (
    <FormDialog form={form} title="Mark Someone Out" isWide>
      <div className={layout.fields}>
        <ListPicker
          label="Person"
          placeholder="Choose a person"
          noMatch="Nobody found."
          choices={people.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.field('user_id')}
        />
        <SelectField label="Reason" options={REASONS} {...form.field('kind')} />
        <TextField label="First Day" type="date" {...form.fieldAs('start', 'days')} />
        <TextField
          label="Last Day"
          type="date"
          hint="Weekends between are left out."
          {...form.field('end')}
        />
      </div>
      <p className={layout.muted}>
        Each day goes on their timesheet as 8 hours, for payroll to check. A holiday, or a day that
        payroll has entered, stays as it is. You are then offered their visits to move.
      </p>
    </FormDialog>
  );
}
