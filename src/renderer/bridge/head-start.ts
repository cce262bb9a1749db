// A save is shown by reading again, which would wait for its change event to reach the page. A read
// that is sent right behind the save is answered a frame sooner.
import { hashKey } from '@tanstack/react-query';
import type { CallResult } from '../../shared/bridge.ts';
import type { CallInput, CallName, CallOutput } from '../../shared/contract.ts';
import { bridge, call } from './client.ts';
import { isOutdatedBy, queryClient } from './query-client.ts';

/** Answers that depend on the time are not held for long. */
const HELD_MS = 1000;

interface EarlyRead {
  name: CallName;
  result: Promise<CallResult>;
  /** The number of the last change that its answer must have seen. */
  needs: number;
}

const early = new Map<string, EarlyRead>();

bridge.onChange(({ tables, number = Infinity }) => {
  if (tables.includes('session')) early.clear();
  for (const read of early.values())
    if (isOutdatedBy(read.name, tables)) read.needs = Math.max(read.needs, number);
});

export function startRead<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): Promise<unknown> {
  const key = hashKey([name, input]);
  const read = { name, result: bridge.call(name, input), needs: 0 };
  early.set(key, read);
  setTimeout(() => early.get(key) === read && early.delete(key), HELD_MS);
  return read.result;
}

/** The same, with whatever inputs the screen now shows this call for. */
export function startShownReads<Name extends CallName>(name: Name): Promise<unknown> {
  const shown = queryClient.getQueryCache().findAll({ queryKey: [name], type: 'active' });
  return Promise.all(shown.map(({ queryKey }) => startRead(name, queryKey[1] as CallInput<Name>)));
}

/** Takes the answer of a started read, unless the core began it before a change that it needs. */
export async function read<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): Promise<CallOutput<Name>> {
  const key = hashKey([name, input]);
  const started = early.get(key);
  if (started === undefined) return call(name, input);

  early.delete(key);
  const result = await started.result;
  const isCurrent = result.ok && result.changesSeen >= started.needs;
  return isCurrent ? (result.value as CallOutput<Name>) : call(name, input);
}
