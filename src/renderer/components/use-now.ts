import { useEffect, useState } from 'react';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { localDate } from '#shared/platform/wall-time.ts';

export function useNow(everyMs: number): Date {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}

export function useToday(): string {
  return localDate(useNow(60_000), deviceZone());
}
