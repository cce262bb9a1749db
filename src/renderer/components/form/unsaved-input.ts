import { useEffect, useState, useSyncExternalStore } from 'react';
import { changedParts } from '#shared/platform/changed-parts.ts';
import { messageOf } from '#shared/platform/errors.ts';
import { type UnsavedInput } from '#shared/platform/unsaved-input/calls.ts';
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
      .then((stored) => (inputs = stored))
      .catch((error: unknown) => toasts.failure('Failed to restore what you had typed', error))
      .finally(() => setIsLoaded(true));
  }, [userId]);
  return isLoaded;
}

/**
 * Moves input onto the record's current version, unless someone else has changed a field that it edits.
 * It then keeps the version that the user saw, so that the server treats the two edits as a clash.
 */
export function resumeInput(
  input: UnsavedInput,
  values: object,
  version: number | undefined,
): UnsavedInput {
  const changedByOthers = changedParts(values, input.originals ?? {});
  return Object.keys(changedByOthers).length > 0 ? input : { ...input, version };
}
