import type { CardEntry } from '#shared/pay/time-cards/calls.ts';
import { findTimesProblem } from '#shared/pay/time-cards/card-rules.ts';
import { useTypedTimes, type TimesForm } from './use-typed-times.ts';
import { useUnsavedCard, type CardPlace, type UnsavedCard } from './use-unsaved-card.ts';

export interface CardFormState extends Omit<UnsavedCard, 'typed'>, Omit<TimesForm, 'checked'> {
  zone: string;
  initial: CardEntry;
  entry: Omit<CardEntry, 'times'>;
  /** All that is typed, if it breaks no rule. If it does, this shows which and gives null. */
  checked: () => CardEntry | null;
}

/** A technician's card while it is typed. */
export function useCardForm(place: CardPlace, initial: CardEntry, zone: string): CardFormState {
  const { typed, ...unsaved } = useUnsavedCard(place);
  const { clock_in: _in, clock_out: _out, break_minutes: _break, ...others } = typed;
  const { checked, ...times } = useTypedTimes(initial.times, zone, [
    typed,
    (changes) => unsaved.change(() => changes),
  ]);
  const entry = { ...initial, ...others };

  return {
    ...unsaved,
    ...times,
    zone,
    initial,
    entry,
    checked() {
      const valid = checked((read) => findTimesProblem(read, new Date(), zone));
      return valid && { ...entry, times: valid };
    },
  };
}
