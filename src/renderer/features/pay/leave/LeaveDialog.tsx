import { Field } from '@fluentui/react-components';
import { differenceInCalendarDays, isWeekend, parseISO } from 'date-fns';
import Fraction from 'fraction.js';
import type { ReactElement } from 'react';
import { TIME_LABELS } from '#shared/pay/time-cards/kinds.ts';
import { displayName } from '#shared/platform/accounts/calls.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { daysOf } from '#shared/platform/date-range.ts';
import { readNumber } from '#shared/platform/numbers.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { ListPicker } from '#renderer/components/SearchPicker.tsx';
import { SelectField } from '#renderer/components/SelectField.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { useKeptState } from '#renderer/components/use-kept-state.ts';
import { useToday } from '#renderer/components/use-now.ts';

const EVERYONE = 'everyone';
const KINDS = { leave: TIME_LABELS.leave, holiday: TIME_LABELS.holiday };

interface Typed {
  person?: string;
  kind: keyof typeof KINDS;
  start: string;
  end: string;
  hours: string;
}

/** A single day counts even at a weekend. */
function daysBetween({ start, end }: Typed): string[] {
  if (start === '' || end === '' || end === start) return start === '' ? [] : [start];
  const last = differenceInCalendarDays(end, start) > 1000 ? shiftDate(start, 1000) : end;
  return daysOf({ start, end: last }).filter((day) => !isWeekend(parseISO(day)));
}

export function LeaveDialog({
  onSaved,
  onClose,
}: {
  onSaved: (firstDay: string) => void;
  onClose: () => void;
}): ReactElement {
  const layout = useLayout();
  const active = (useFailureToast(useCall('users.list', null)) ?? []).filter(
    ({ is_active }) => is_active,
  );
  const technicians = active.filter(({ role }) => role === 'field_worker');
  const [typed, keep, forget] = useKeptState<Typed>('leave', {
    kind: 'leave',
    start: useToday(),
    end: '',
    hours: '8',
  });
  const change = (more: Partial<Typed>): void => keep({ ...typed, ...more });
  const days = daysBetween(typed);
  const people = (
    typed.person === EVERYONE ? technicians : active.filter(({ id }) => id === typed.person)
  ).map(({ id }) => id);

  function close(): void {
    forget();
    onClose();
  }
  const save = useAction('leave.set', {
    success: 'Leave saved',
    failure: 'Failed to save the leave',
    onDone() {
      onSaved(typed.start);
      close();
    },
  });

  function submit(): void {
    const hours = readNumber(typed.hours);
    if ('problem' in hours) return toasts.error(`Hours a Day: ${hours.problem}`);
    const minutes = new Fraction(hours.value).mul(60).round().valueOf();
    if (minutes <= 0) return toasts.error('Hours a Day must be more than 0.');
    save.run({ people, days, kind: typed.kind, minutes });
  }

  return (
    <Modal
      title="Enter Leave"
      isWide
      submit={{ label: 'Save Leave', onSubmit: submit }}
      onClose={close}
    >
      <div className={layout.fields}>
        <Field label="Person">
          <ListPicker
            placeholder="Choose a person"
            noMatch="Nobody found."
            choices={[
              { value: EVERYONE, label: 'Every field worker' },
              ...active.map((user) => ({ value: user.id, label: displayName(user) })),
            ]}
            value={typed.person}
            onChange={(person) =>
              change({ person, ...(person === EVERYONE && { kind: 'holiday' }) })
            }
          />
        </Field>
        <SelectField
          label="Kind"
          options={KINDS}
          value={typed.kind}
          onChange={(kind) => change({ kind })}
        />
        <TextField
          label="Hours a Day"
          value={typed.hours}
          onChange={(hours) => change({ hours })}
        />
        <TextField
          label="First Day"
          type="date"
          value={typed.start}
          onChange={(start) => change({ start })}
        />
        <TextField
          label="Last Day"
          type="date"
          hint="Weekends between are left out."
          value={typed.end}
          onChange={(end) => change({ end })}
        />
      </div>
      <p className={layout.muted}>
        {countOf(days.length, 'day')}, in place of any leave or holiday on those days.
      </p>
    </Modal>
  );
}
