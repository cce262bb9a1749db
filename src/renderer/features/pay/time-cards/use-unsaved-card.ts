// What is typed on a card's form outlasts a tap on the tab bar, or a reload.
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { z } from 'zod';
import { timeKindSchema } from '#shared/pay/time-cards/kinds.ts';
import { parseJson } from '#shared/platform/json.ts';
import { placeSchema } from '#shared/platform/places/place.ts';
import { useCall } from '#renderer/bridge/use-call.ts';

/** Only what was touched, so that an In Time that was left alone is still the present. */
const typedSchema = z
  .object({
    clock_in: z.string(),
    clock_out: z.string(),
    break_minutes: z.string(),
    kind: timeKindSchema,
    ticket_id: z.string().nullable(),
    job_id: z.string().nullable(),
    in_location: placeSchema.nullable(),
    out_location: placeSchema.nullable(),
    notes: z.string(),
  })
  .partial();
export type Typed = z.infer<typeof typedSchema>;

/** By the address of its form. */
const keptSchema = z
  .record(z.string(), z.object({ name: z.string(), typed: typedSchema }))
  .catch({});
type Kept = z.infer<typeof keptSchema>;

/** A card's form: where it is, and what to call its card. */
export interface CardPlace {
  address: string;
  name: string;
}

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function useStorageKey(): string {
  return `unsaved cards of ${useCall('session.get', null).data?.user?.id}`;
}

function parse(stored: string | null): Kept {
  return keptSchema.parse(parseJson(stored ?? '{}'));
}

function write(key: string, { address, name }: CardPlace, typed: Typed): void {
  const kept = Object.keys(typed).length > 0 ? { name, typed } : undefined;
  const all = { ...parse(sessionStorage.getItem(key)), [address]: kept };
  sessionStorage.setItem(key, JSON.stringify(all));
  listeners.forEach((listener) => listener());
}

export interface UnsavedCard {
  typed: Typed;
  /** True if the form opened on what had been typed before. */
  isResumed: boolean;
  change: (next: (earlier: Typed) => Typed) => void;
  discard: () => void;
  /** Hands what was typed to another card's form. */
  moveTo: (place: CardPlace) => void;
}

export function useUnsavedCard({ address, name }: CardPlace): UnsavedCard {
  const key = useStorageKey();
  const [typed, setTyped] = useState(
    () => parse(sessionStorage.getItem(key))[address]?.typed ?? {},
  );
  const [isResumed, setIsResumed] = useState(Object.keys(typed).length > 0);
  useEffect(() => write(key, { address, name }, typed), [key, address, name, typed]);

  function discard(): void {
    // At once, since the page is usually left before the effect would run.
    write(key, { address, name }, {});
    setTyped({});
    setIsResumed(false);
  }

  return {
    typed,
    isResumed,
    change: (next) => setTyped((earlier) => ({ ...earlier, ...next(earlier) })),
    discard,
    moveTo(place) {
      write(key, place, typed);
      discard();
    },
  };
}

/** The forms that were left half typed, and a way to drop one. */
export function useUnsavedCards(): [Kept, (address: string) => void] {
  const key = useStorageKey();
  const stored = useSyncExternalStore(subscribe, () => sessionStorage.getItem(key));
  const kept = useMemo(() => parse(stored), [stored]);
  return [kept, (address) => write(key, { address, name: '' }, {})];
}
