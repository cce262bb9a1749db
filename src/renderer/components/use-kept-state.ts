import { useState } from 'react';
import { useCall } from '../bridge/use-call.ts';

const kept = new Map<string, unknown>();

/** State that outlasts its screen, until it is forgotten or the app closes. Each user has their own. */
export function useKeptState<Value>(
  name: string,
  initial: Value,
): [Value, (value: Value) => void, () => void] {
  const key = `${useCall('session.get', null).data?.user?.id} ${name}`;
  const [value, setValue] = useState((kept.get(key) as Value | undefined) ?? initial);
  function keep(next: Value): void {
    kept.set(key, next);
    setValue(next);
  }
  return [value, keep, () => void kept.delete(key)];
}
