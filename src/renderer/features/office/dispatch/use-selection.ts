import { useCallback, useEffect, useState } from 'react';
import type { BoardTicket } from '#shared/office/dispatch/calls.ts';
import type { Selected } from './TicketChip.tsx';
import { chipKey } from './slots.ts';

/** The visits that move together. Escape clears them. */
export function useSelection(): {
  selected: Selected;
  toggle: (ticket: BoardTicket) => void;
  clear: () => void;
} {
  const [selected, setSelected] = useState<Selected>(new Map());
  const clear = useCallback(
    () => setSelected((earlier) => (earlier.size === 0 ? earlier : new Map())),
    [],
  );
  const toggle = useCallback((ticket: BoardTicket) => {
    setSelected((earlier) => {
      const next = new Map(earlier);
      if (!next.delete(chipKey(ticket))) next.set(chipKey(ticket), ticket);
      return next;
    });
  }, []);

  useEffect(() => {
    const clearOnEscape = ({ key }: KeyboardEvent): void => void (key === 'Escape' && clear());
    window.addEventListener('keydown', clearOnEscape);
    return () => window.removeEventListener('keydown', clearOnEscape);
  }, [clear]);
  return { selected, toggle, clear };
}
