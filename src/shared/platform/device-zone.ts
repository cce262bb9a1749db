import { systemZone } from './wall-time.ts';

let zone = { name: '', readAt: -Infinity };

/** Read again each second, because a truck can cross into another zone. Reading it is slow. */
export function deviceZone(): string {
  const now = performance.now();
  if (now - zone.readAt > 1000) zone = { name: systemZone(), readAt: now };
  return zone.name;
}
