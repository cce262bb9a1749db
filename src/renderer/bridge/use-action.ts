import { useRef, useState } from 'react';
import type { CallInput, CallName, CallOutput } from '#shared/contract.ts';
import { messageOf } from '#shared/platform/errors.ts';
import { toasts } from '../components/toasts.ts';
import { call } from './client.ts';

/** Most changes are done sooner, and drawing a busy form first would only put off their result. */
const BUSY_AFTER_MS = 100;

interface Outcomes<Name extends CallName> {
  success?: string;
  /** A heading for the cause, or a function that words the whole message. */
  failure: string | ((cause: string) => string);
  onDone?: (output: CallOutput<Name>, input: CallInput<Name>) => void;
  onFailure?: (cause: string, input: CallInput<Name>) => void;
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
  const [isBusy, setIsBusy] = useState(false);
  // This, and not `isBusy`, which comes late, is what stops a second tap.
  const isRunning = useRef(false);

  async function run(input: CallInput<Name>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    const slow = setTimeout(() => setIsBusy(true), BUSY_AFTER_MS);
    try {
      const output = await call(name, input);
      if (outcomes.success !== undefined) toasts.success(outcomes.success);
      outcomes.onDone?.(output, input);
    } catch (error) {
      const cause = messageOf(error) || 'Unknown error';
      if (typeof outcomes.failure === 'string') toasts.failure(outcomes.failure, error);
      else toasts.error(outcomes.failure(cause));
      outcomes.onFailure?.(cause, input);
    } finally {
      isRunning.current = false;
      clearTimeout(slow);
      setIsBusy(false);
    }
  }

  return { run: (input) => void run(input), isBusy };
}
