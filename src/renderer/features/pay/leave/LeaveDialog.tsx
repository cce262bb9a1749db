import { differenceInCalendarDays, isWeekend, parseISO } from 'date-fns';
import Fraction from 'fraction.js';
import type { ReactElement } from 'react';
import { TIME_LABELS } from '#shared/pay/time-cards/kinds.ts';
import { displayName } from '#shared/platform/accounts/calls.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { daysOf } from '#shared/platform/date-range.ts';
import { readNumber } from '#shared/platform/numbers.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { ListPicker } from '#renderer/components/SearchPicker.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { useToday } from '#renderer/components/use-now.ts';

const EVERYONE = 'everyone';
const KINDS = { leave: TIME_LABELS.leave, holiday: TIME_LABELS.holiday };

interface Typed {
  people: string | null;
  kind: keyof typeof KINDS;
  start: string;
  end: string;
  hours: string;
}

/** Weekends are left out, unless only one day is chosen. */
function daysBetween({ start, end }: Typed): string[] {
  if (start === '' || end === '' || end === start) return start === '' ? [] : [start];
  const last = differenceInCalendarDays(end, start) > 1000 ? shiftDate(start, 1000) : end;
  return daysOf({ start, end: last }).filter((day) => !isWeekend(parseISO(day)));
}

/** Zero if it is not a number. */
function minutesOf(typedHours: string): number {
  const hours = readNumber(typedHours);
  return 'value' in hours ? new Fraction(hours.value).mul(60).round().valueOf() : 0;
}

interface Props {
  onSaved: (firstDay: string) => void;
  onClose: () => void;
}

export function LeaveDialog({ onSaved, onClose }: Props): ReactElement {
  const active = (useCallData('users.list', null) ?? []).filter(({ is_active }) => is_active);
  const technicians = active.filter(({ role }) => role === 'field_worker');
  const blank: Typed = { people: null, kind: 'leave', start: useToday(), end: '', hours: '8' };
  const form = useCallForm('leave.set', {
    keepAs: 'leave',
    values: blank,
    fromClock: ['start'],
    input(typed, { flag }) {
      const minutes = minutesOf(typed.hours);
      if (minutes <= 0) flag('minutes', 'Hours a Day must be a number over 0, such as 8 or 7.5.');
      const isReversed = typed.end !== '' && typed.end < typed.start;
      if (isReversed) flag('end', 'Last Day cannot be before First Day.');
      const people =
        typed.people === EVERYONE ? technicians : active.filter(({ id }) => id === typed.people);
      return {
        people: people.map(({ id }) => id),
        days: isReversed ? [typed.start] : daysBetween(typed),
        kind: typed.kind,
        minutes,
      };
    },
    success: 'Leave saved',
    onClose,
    onDone: (): void => onSaved(form.values.start),
  });

  /** A day off for everyone is usually a holiday, and for one person it is usually leave. */
  function usualKind(people: string | null): Partial<Typed> {
    if (people === EVERYONE) return { kind: 'holiday' };
    return form.values.people === EVERYONE ? { kind: 'leave' } : {};
  }

  return (
    <FormDialog form={form} title="Enter Leave" submit="Save Leave" isWide>
      <div className={layout.fields}>
        <ListPicker
          label="Person"
          placeholder="Choose a person"
          noMatch="Nobody found."
          choices={[
            { value: EVERYONE, label: 'Every field worker' },
            ...active.map((user) => ({ value: user.id, label: displayName(user) })),
          ]}
          {...form.field('people', usualKind)}
        />
        <SelectField label="Kind" options={KINDS} {...form.field('kind')} />
        <TextField label="Hours a Day" {...form.fieldAs('hours', 'minutes')} />
        <TextField label="First Day" type="date" {...form.fieldAs('start', 'days')} />
        <TextField
          label="Last Day"
          type="date"
          hint="Weekends between are left out."
          {...form.field('end')}
        />
      </div>
      <p className={layout.muted}>
        {countOf(daysBetween(form.values).length, 'day')}, in place of any leave or holiday on those
        days.
      </p>
    </FormDialog>
  );
}
