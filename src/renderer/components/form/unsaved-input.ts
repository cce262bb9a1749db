import { useEffect, useState, useSyncExternalStore } from 'react';
import { z } from 'zod';
import { messageOf } from '#shared/platform/errors.ts';
import { parseJson } from '#shared/platform/json.ts';
import { type UnsavedInput, unsavedInputSchema } from '#shared/platform/unsaved-input/calls.ts';
import { newId } from '#shared/platform/values.ts';
import { call } from '#renderer/bridge/client.ts';
import { toasts } from '../toasts.ts';

// A copy of the user's `unsaved_input` table, so that a form can open on its input without a wait.

let inputs: Record<string, UnsavedInput | undefined> = {};
let hasWarned = false;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function readUnsavedInput(key: string): UnsavedInput | undefined {
  return inputs[key];
}

/** Null drops it. */
export function storeUnsavedInput(key: string, input: UnsavedInput | null): void {
  if (input === null && inputs[key] === undefined) return;
  inputs = { ...inputs, [key]: input ?? undefined };
  listeners.forEach((listener) => listener());
  call('unsavedInput.set', { key, input }).then(
    () => (hasWarned = false),
    (error: unknown) => {
      if (!hasWarned)
        toasts.error('What you type will be lost if the app closes', messageOf(error));
      hasWarned = true;
    },
  );
}

export function useUnsavedInputs(): typeof inputs {
  return useSyncExternalStore(subscribe, () => inputs);
}

/** Reads the signed-in user's input. No form may open until this gives true. */
export function useLoadUnsavedInput(userId: string): boolean {
  const [isLoaded, setIsLoaded] = useState(false);
  useEffect(() => {
    inputs = {};
    void call('unsavedInput.list', null)
      .then((stored) => {
        inputs = stored;
        adoptSessionCards(userId);
      })
      .catch((error: unknown) => toasts.failure('Failed to restore what you had typed', error))
      .finally(() => setIsLoaded(true));
  }, [userId]);
  return isLoaded;
}

const sessionCardsSchema = z
  .record(z.string(), z.object({ name: z.string(), typed: unsavedInputSchema.shape.edits }))
  .catch({});

/** Earlier releases held unsaved time cards in the window's session storage. */
function adoptSessionCards(userId: string): void {
  const item = `unsaved cards of ${userId}`;
  const cards = sessionCardsSchema.parse(parseJson(sessionStorage.getItem(item) ?? '{}'));
  for (const [address, { name, typed }] of Object.entries(cards))
    storeUnsavedInput(address, { edits: typed, newId: newId(), title: name });
  sessionStorage.removeItem(item);
}
