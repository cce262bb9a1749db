import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import type { BoardTicket, Technician } from '../../../shared/dispatch/calls.ts';
import { QUEUE_KEY, slotKey } from './slots.ts';

/** As [lanes, days]. */
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Reach {
  days: string[];
  today: string;
  /** Whether the list beside the board is the unassigned one, and so takes a ticket. */
  hasQueue: boolean;
}

interface KeyboardMove {
  lift: (ticket: BoardTicket) => void;
  /** The ticket in hand, and the slot that it is held over. */
  held: { ticket: BoardTicket; key: string } | null;
}

/** Space lifts a ticket and the arrows carry it. Nothing is saved, or sent to anyone, until it is dropped. */
export function useKeyboardMove(
  lanes: Technician[],
  { days, today, hasQueue }: Reach,
  onDrop: (ticket: BoardTicket, key: string) => void,
): KeyboardMove {
  const [hand, setHand] = useState<{ ticket: BoardTicket; lane?: number; day?: number } | null>(
    null,
  );
  const lift = useCallback((ticket: BoardTicket) => setHand({ ticket }), []);

  // The queue lies to the left of the first day.
  const homeLane = lanes.findIndex(({ id }) => id === hand?.ticket.assigned_to);
  const lane = hand?.lane ?? Math.max(0, homeLane);
  const firstDay = hasQueue ? -1 : 0;
  const homeDay = [hand?.ticket.due_date ?? '', today]
    .map((date) => days.indexOf(date))
    .find((index) => index >= 0);
  const day = hand?.day ?? (homeLane < 0 && hasQueue ? -1 : (homeDay ?? 0));
  const [technician, date] = [lanes[lane], days[day]];
  const key = technician && date ? slotKey(technician.id, date) : QUEUE_KEY;

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (hand === null) return;
    const step = STEPS[event.key];
    if (step !== undefined) {
      setHand({
        ticket: hand.ticket,
        lane: Math.min(Math.max(lane + step[0], 0), lanes.length - 1),
        day: Math.min(Math.max(day + step[1], firstDay), days.length - 1),
      });
    } else if (['Enter', ' ', 'Escape', 'Tab'].includes(event.key)) {
      const hasBeenCarried = hand.day !== undefined;
      if (hasBeenCarried && ['Enter', ' '].includes(event.key)) onDrop(hand.ticket, key);
      setHand(null);
      requestAnimationFrame(() =>
        document.querySelector<HTMLElement>(`[data-ticket="${hand.ticket.id}"]`)?.focus(),
      );
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  });

  // On the window, because the ticket's own lane may scroll out of the page.
  const isHeld = hand !== null;
  useEffect(() => {
    if (!isHeld) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('keydown', (event) => onKey(event), options);
    window.addEventListener('pointerdown', () => setHand(null), options);
    return () => listening.abort();
  }, [isHeld]);

  return { lift, held: hand && { ticket: hand.ticket, key } };
}
