import { useState } from 'react';
import {
  readTypedTimes,
  toTypedTimes,
  type TimesProblem,
  type TypedTimes,
} from '#shared/pay/time-cards/card-rules.ts';
import type { CardTimes } from '#shared/pay/time-cards/hours.ts';
import { toasts } from '#renderer/components/toasts.ts';

export interface TimesForm {
  /** Null while what is typed cannot be read. */
  times: CardTimes | null;
  bind: (field: keyof TypedTimes) => {
    value: string;
    error: string | undefined;
    onChange: (value: string) => void;
  };
  /** The times, if they pass `rule`. If not, it shows the problem and gives null. */
  checked: (rule: (times: CardTimes) => TimesProblem | null) => CardTimes | null;
}

/** The inputs that have been touched, and how to note another. */
type Touched = [Partial<TypedTimes>, (changes: Partial<TypedTimes>) => void];

export function useTouchedTimes(): Touched {
  const [touched, setTouched] = useState<Touched[0]>({});
  return [touched, (changes) => setTouched((earlier) => ({ ...earlier, ...changes }))];
}

/** A card's in, out and break while they are being typed. */
export function useTypedTimes(
  initial: CardTimes,
  zone: string,
  [touched, touch]: Touched,
): TimesForm {
  const typed = { ...toTypedTimes(initial, zone), ...touched };
  const [problem, setProblem] = useState<TimesProblem | null>(null);
  const read = readTypedTimes(typed, initial, zone);
  const times = 'times' in read ? read.times : null;

  return {
    times,
    bind: (field) => ({
      value: typed[field],
      error: problem?.field === field ? (problem.advice ?? problem.message) : undefined,
      onChange(value) {
        touch({ [field]: value });
        setProblem(null);
      },
    }),
    checked(rule) {
      const found = 'problem' in read ? read.problem : rule(read.times);
      setProblem(found);
      if (found === null) return times;
      toasts.error(found.message);
      return null;
    },
  };
}
