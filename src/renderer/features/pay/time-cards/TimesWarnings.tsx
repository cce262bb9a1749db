import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { TimeCard } from '#shared/pay/time-cards/calls.ts';
import { isLongCard, LONG_CARD_HOURS } from '#shared/pay/time-cards/card-rules.ts';
import type { CardTimes } from '#shared/pay/time-cards/hours.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';

const MOST_NAMED = 3;

/** Warnings about unusual times. None of them blocks saving, since the technician knows what happened. */
export function TimesWarnings({ id, times }: { id: string; times: CardTimes }): ReactElement {
  const { clock_in, clock_out } = times;
  const others = useFailureToast(
    useCall(
      'timeCards.overlapping',
      { id, times: { clock_in, clock_out, break_minutes: 0 } },
      { placeholderData: keepPreviousData },
    ),
  );
  return (
    <>
      {others?.slice(0, MOST_NAMED).map((card) => (
        <Notice key={card.id} tone="warning">
          This overlaps your card {describe(card)}.
        </Notice>
      ))}
      <LongCardWarning times={times} />
    </>
  );
}

export function LongCardWarning({
  times: { clock_in, clock_out },
}: {
  times: CardTimes;
}): ReactNode {
  if (clock_out === null || !isLongCard(clock_in, clock_out)) return null;
  return (
    <Notice tone="warning">
      This card is more than {LONG_CARD_HOURS} hours long. Check its dates.
    </Notice>
  );
}

function describe({ clock_in, clock_out, time_zone, ticket }: TimeCard): string {
  const end =
    clock_out === null ? 'that is still open' : `to ${formatMoment(clock_out, time_zone)}`;
  return `from ${formatMoment(clock_in, time_zone)} ${end}${ticket ? ` (${ticketLabel(ticket)})` : ''}`;
}
