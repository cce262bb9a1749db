import type { ReactElement } from 'react';
import type { CallInput } from '#shared/contract.ts';
import type { TimeCard } from '#shared/pay/time-cards/calls.ts';
import {
  readBreak,
  BREAK_MESSAGE,
  toTypedTimes,
  LONG_CARD_HOURS,
} from '#shared/pay/time-cards/card-rules.ts';
import { refuse } from '#shared/platform/errors.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { type CallFormOptions, useCallForm } from '#renderer/components/form/use-call-form.ts';
import { BreakField } from './BreakField.tsx';
import { TimeField } from './TimeField.tsx';
import { TimesWarnings } from './TimesWarnings.tsx';
import { withTimes, timesSoFar } from './card-values.ts';

// What the core may ask before it ends a card. Each dialog repeats the request with its answer.

export type ClockOutRequest = CallInput<'timeCards.clockOut'>;

interface Props extends Pick<
  CallFormOptions<'timeCards.clockOut', object>,
  'failureToast' | 'onClose' | 'onDone'
> {
  card: TimeCard;
  request: ClockOutRequest;
}

function submitLabel({ next }: ClockOutRequest): string {
  return next ? 'Switch Tickets' : 'Clock Out';
}

export function BreakDialog({ card, request, ...outcomes }: Props): ReactElement {
  const form = useCallForm('timeCards.clockOut', {
    ...outcomes,
    keepAs: `break ${card.id}`,
    values: { break_minutes: '0' },
    input(typed) {
      const break_minutes = readBreak(typed.break_minutes);
      if (Number.isNaN(break_minutes)) refuse('break_minutes', BREAK_MESSAGE);
      return { ...request, break_minutes };
    },
  });
  return (
    <FormDialog form={form} title="How long was your break?" submit={submitLabel(request)} isWide>
      <p>
        This card has a break of {card.break_minutes} minutes, which is longer than you worked from{' '}
        {formatMoment(card.clock_in, card.time_zone)}.
      </p>
      <BreakField date={card.work_date} {...form.field('break_minutes')} />
    </FormDialog>
  );
}

export function StopTimeDialog({ card, request, ...outcomes }: Props): ReactElement {
  const zone = card.time_zone;
  const form = useCallForm('timeCards.clockOut', {
    ...outcomes,
    keepAs: `stop time ${card.id}`,
    values: { ...toTypedTimes(card, zone), clock_out: '' },
    input(typed) {
      const { clock_out } = withTimes(typed, card, zone, () => null).times;
      return { ...request, at: clock_out ?? refuse('clock_out', 'Enter when you stopped.') };
    },
  });
  const times = timesSoFar(form.values, card, zone);
  return (
    <FormDialog form={form} title="When did you stop work?" submit={submitLabel(request)}>
      <p>
        You clocked in on {formatMoment(card.clock_in, zone)}, more than {LONG_CARD_HOURS} hours
        ago.
      </p>
      <TimeField label="Out Time" zone={zone} {...form.field('clock_out')} />
      {times?.clock_out && <TimesWarnings id={card.id} times={times} />}
    </FormDialog>
  );
}
