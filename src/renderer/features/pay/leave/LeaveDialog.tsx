import type { ReactElement, ReactNode } from 'react';
import { formatHours, toHours } from '#shared/pay/time-cards/hours.ts';
import { AWAY_LABELS, TIME_LABELS } from '#shared/pay/time-cards/kinds.ts';
import { displayName } from '#shared/platform/accounts/calls.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { ListPicker } from '#renderer/components/SearchPicker.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { checkedDays, daysBetween, minutesOf, type TypedDays } from './typed-days.ts';

const EVERYONE = 'everyone';
const MOST_NAMED = 5;
const KINDS = { ...AWAY_LABELS, holiday: TIME_LABELS.holiday };

interface Typed extends TypedDays {
  people: string | null;
  kind: keyof typeof KINDS;
  hours: string;
}

interface Props {
  onSaved: (firstDay: string) => void;
  onClose: () => void;
}

export function LeaveDialog({ onSaved, onClose }: Props): ReactElement {
  const active = (useCallData('users.list', null) ?? []).filter(({ is_active }) => is_active);
  const technicians = active.filter(({ role }) => role === 'field_worker');
  const blank: Typed = { people: null, kind: 'vacation', start: useToday(), end: '', hours: '8' };
  const form = useCallForm('leave.set', {
    keepAs: 'leave',
    values: blank,
    fromClock: ['start'],
    input(typed, { flag }) {
      const minutes = minutesOf(typed.hours) ?? 0;
      if (minutes <= 0) flag('minutes', 'Hours a Day must be a number over 0, such as 8 or 7.5.');
      const people =
        typed.people === EVERYONE ? technicians : active.filter(({ id }) => id === typed.people);
      return {
        people: people.map(({ id }) => id),
        days: checkedDays(typed, flag),
        kind: typed.kind,
        minutes,
        is_for_everyone: typed.people === EVERYONE,
      };
    },
    success: 'Leave saved',
    onClose,
    onDone: (): void => onSaved(form.values.start),
  });

  const days = daysBetween(form.values);

  /** A day off for everyone is usually a holiday, and for one person it is usually leave. */
  function usualKind(people: string | null): Partial<Typed> {
    if (people === EVERYONE) return { kind: 'holiday' };
    return form.values.people === EVERYONE ? { kind: 'vacation' } : {};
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
        {countOf(days.length, 'day')}
        {form.values.people === EVERYONE && form.values.kind === 'holiday'
          ? ' on the calendar, paid to whoever is employed then.'
          : '. A holiday among them stays a holiday.'}
      </p>
      <ReplacedLeave days={days} person={form.values.people} />
    </FormDialog>
  );
}

/** A day holds one kind of leave, so saving replaces these. */
function ReplacedLeave({ days, person }: { days: string[]; person: string | null }): ReactNode {
  const today = useToday();
  const range = { start: days[0] ?? today, end: days.at(-1) ?? today };
  const replaced = (useCallData('leave.list', range) ?? []).filter(
    ({ user_id, day, kind }) =>
      (person === EVERYONE || user_id === person) && days.includes(day) && kind !== 'holiday',
  );
  if (replaced.length === 0) return null;
  const named = replaced
    .slice(0, MOST_NAMED)
    .map(
      ({ name, day, kind, minutes }) =>
        `${name}, ${formatDate(day)}: ${TIME_LABELS[kind]}, ${formatHours(toHours(minutes))} hours.`,
    );
  return (
    <Notice tone="warning">
      Leave is already entered on {countOf(replaced.length, 'day')}, and this takes its place.{' '}
      {named.join(' ')}
    </Notice>
  );
}
