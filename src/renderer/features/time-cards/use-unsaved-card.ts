// What is typed on a card's form outlasts a tap on the tab bar, or a reload.
import { useEffect, useState } from 'react';
import { z } from 'zod';
import { parseJson } from '../../../shared/json.ts';
import { placeSchema } from '../../../shared/places/place.ts';
import { useCall } from '../../bridge/use-call.ts';

/** Only what was touched, so that an In Time that was left alone is still the present. */
const typedSchema = z
  .object({
    clock_in: z.string(),
    clock_out: z.string(),
    break_minutes: z.string(),
    ticket_id: z.string().nullable(),
    job_id: z.string().nullable(),
    in_location: placeSchema.nullable(),
    out_location: placeSchema.nullable(),
    notes: z.string(),
  })
  .partial();
export type Typed = z.infer<typeof typedSchema>;

const keptSchema = z.record(z.string(), typedSchema).catch({});

function useStorageKey(): string {
  return `unsaved cards of ${useCall('session.get', null).data?.user?.id}`;
}

/** By the address of its form. */
function read(key: string): Record<string, Typed> {
  return keptSchema.parse(parseJson(sessionStorage.getItem(key) ?? '{}'));
}

function write(key: string, address: string, typed: Typed): void {
  const kept = Object.keys(typed).length > 0 ? typed : undefined;
  sessionStorage.setItem(key, JSON.stringify({ ...read(key), [address]: kept }));
}

export interface UnsavedCard {
  typed: Typed;
  /** True if the form opened on what had been typed before. */
  isResumed: boolean;
  change: (next: (earlier: Typed) => Typed) => void;
  discard: () => void;
  /** Hands what was typed to the form at another address. */
  moveTo: (address: string) => void;
}

export function useUnsavedCard(address: string): UnsavedCard {
  const key = useStorageKey();
  const [typed, setTyped] = useState(() => read(key)[address] ?? {});
  const [isResumed, setIsResumed] = useState(Object.keys(typed).length > 0);
  useEffect(() => write(key, address, typed), [key, address, typed]);

  function discard(): void {
    // At once, since the page is usually left before the effect would run.
    write(key, address, {});
    setTyped({});
    setIsResumed(false);
  }

  return {
    typed,
    isResumed,
    change: (next) => setTyped((earlier) => ({ ...earlier, ...next(earlier) })),
    discard,
    moveTo(other) {
      write(key, other, typed);
      discard();
    },
  };
}

/** The addresses of the forms that were left half typed, and a way to drop one. */
export function useUnsavedCards(): [string[], (address: string) => void] {
  const key = useStorageKey();
  const [addresses, setAddresses] = useState(() => Object.keys(read(key)));
  function discard(address: string): void {
    write(key, address, {});
    setAddresses(Object.keys(read(key)));
  }
  return [addresses, discard];
}
