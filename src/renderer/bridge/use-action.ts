import { useRef, useState } from 'react';
import type { CallInput, CallName, CallOutput } from '#shared/contract.ts';
import { messageOf } from '#shared/platform/errors.ts';
import { toasts } from '../components/toasts.ts';
import { call } from './client.ts';

/** Most changes finish sooner than this, and drawing a busy state first would only delay them. */
const BUSY_AFTER_MS = 100;

/** A heading for the cause, or a function that words the whole message. */
export type FailureToast = string | ((cause: string) => string);

interface Outcomes<Name extends CallName> {
  success?: string;
  failure: FailureToast;
  onDone?: (output: CallOutput<Name>, input: CallInput<Name>) => void;
  onFailure?: () => void;
}

export interface Action<Name extends CallName> {
  run: (input: CallInput<Name>) => void;
  isBusy: boolean;
}

/** Makes a change through the contract and says how it went. A tap while it is busy is ignored. */
export function useAction<Name extends CallName>(
  name: Name,
  outcomes: Outcomes<Name>,
): Action<Name> {
  const [runAlone, isBusy] = useOneAtATime();

  async function run(input: CallInput<Name>): Promise<void> {
    try {
      const output = await call(name, input);
      if (outcomes.success !== undefined) toasts.success(outcomes.success);
      outcomes.onDone?.(output, input);
    } catch (error) {
      showFailure(outcomes.failure, error);
      outcomes.onFailure?.();
    }
  }

  return { run: (input) => runAlone(() => run(input)), isBusy };
}

export function showFailure(toast: FailureToast, error: unknown): void {
  if (typeof toast === 'string') toasts.failure(toast, error);
  else toasts.error(toast(messageOf(error) || 'Unknown error'));
}

/** Gives a function that starts work unless earlier work is still running, and whether to look busy. */
export function useOneAtATime(): [(work: () => Promise<void>) => void, boolean] {
  const [isBusy, setIsBusy] = useState(false);
  // `isBusy` is set too late to stop a second tap.
  const isRunning = useRef(false);

  function runAlone(work: () => Promise<void>): void {
    if (isRunning.current) return;
    isRunning.current = true;
    const slow = setTimeout(() => setIsBusy(true), BUSY_AFTER_MS);
    void work().finally(() => {
      isRunning.current = false;
      clearTimeout(slow);
      setIsBusy(false);
    });
  }
  return [runAlone, isBusy];
}
