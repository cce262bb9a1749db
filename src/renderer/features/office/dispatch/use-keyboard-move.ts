import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import type { BoardTicket, Technician } from '#shared/office/dispatch/calls.ts';
import type { DateRange } from '#shared/platform/date-range.ts';
import { carried, type Spot } from './arrow-keys.ts';
import { rangeOf, type BoardView } from './board-view.ts';
import { chipKey, QUEUE_KEY, slotKey } from './slots.ts';

interface BoardState {
  lanes: Technician[];
  view: BoardView;
  today: string;
  /** Brings that day onto the board. */
  onTurn: (date: string) => void;
  onDrop: (ticket: BoardTicket, key: string) => void;
}

interface Hand {
  ticket: BoardTicket;
  /** Set after the first arrow key: where the ticket is now, and the board's date when it was picked up. */
  trip?: { spot: Spot; from: string };
}

interface KeyboardMove {
  lift: (ticket: BoardTicket) => void;
  /** The ticket that is being moved, and the slot that it is over. */
  held: { ticket: BoardTicket; key: string } | null;
}

/** Space lifts a ticket and the arrows carry it. Nothing is saved, or sent to anyone, until it is dropped. */
export function useKeyboardMove(board: BoardState): KeyboardMove {
  const { lanes, view, onTurn, onDrop } = board;
  const [hand, setHand] = useState<Hand | null>(null);
  const lift = useCallback((ticket: BoardTicket) => setHand({ ticket }), []);

  const trip = hand && (hand.trip ?? { spot: firstSpot(hand.ticket, board), from: view.date });
  const { technicianId, date } = trip?.spot ?? {};
  const key = technicianId && date ? slotKey(technicianId, date) : QUEUE_KEY;

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (hand === null || trip === null) return;
    const show = (day: string): void => {
      if (!isWithin(day, rangeOf(view))) onTurn(day);
    };
    const due = hand.ticket.due_date ?? '';
    const spot =
      byInitial(trip.spot, event, lanes) ??
      carried(trip.spot, event, {
        dueDay: isWithin(due, rangeOf(view)) ? due : undefined,
        laneIds: lanes.map(({ id }) => id),
        home: rangeOf({ ...view, date: trip.from }),
        hasQueue: view.list === 'unassigned',
      });

    if (spot !== null) {
      setHand({ ...hand, trip: { ...trip, spot } });
      show(spot.date ?? trip.from);
    } else if (['Enter', ' ', 'Escape', 'Tab'].includes(event.key)) {
      const hasBeenCarried = hand.trip !== undefined;
      if (hasBeenCarried && ['Enter', ' '].includes(event.key)) onDrop(hand.ticket, key);
      else show(trip.from);
      setHand(null);
      keepFocusOn(hand.ticket);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  });

  // Listens on the window, because the ticket's own lane may scroll out of view.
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

/** Keeps refocusing the ticket until the next key or tap, because it is redrawn when its week loads. */
function keepFocusOn(ticket: BoardTicket): void {
  const focus = (): void =>
    document.querySelector<HTMLElement>(`[data-chip="${chipKey(ticket)}"]`)?.focus();
  const observer = new MutationObserver(() => document.activeElement === document.body && focus());
  observer.observe(document.body, { childList: true, subtree: true });
  for (const input of ['keydown', 'pointerdown'])
    window.addEventListener(input, () => observer.disconnect(), { capture: true, once: true });
  requestAnimationFrame(focus);
}

function firstSpot(ticket: BoardTicket, { lanes, view, today }: BoardState): Spot {
  const lane = lanes.find(({ id }) => id === ticket.assigned_to);
  const technicianId = (lane ?? lanes[0])?.id;
  if (lane === undefined && view.list === 'unassigned') return { technicianId, date: null };

  const range = rangeOf(view);
  const date = [ticket.due_date ?? '', today].find((day) => isWithin(day, range));
  return { technicianId, date: date ?? range.start };
}

function isWithin(day: string, { start, end }: DateRange): boolean {
  return start <= day && day <= end;
}

/** A letter goes to the next person whose name begins with it. */
function byInitial(
  spot: Spot,
  { key, ctrlKey, metaKey }: KeyboardEvent,
  lanes: Technician[],
): Spot | null {
  if (!/^\p{L}$/u.test(key) || ctrlKey || metaKey) return null;
  const after = lanes.findIndex(({ id }) => id === spot.technicianId) + 1;
  const next = [...lanes.slice(after), ...lanes.slice(0, after)].find(({ name }) =>
    name.toLowerCase().startsWith(key.toLowerCase()),
  );
  return { ...spot, technicianId: next?.id ?? spot.technicianId };
}
