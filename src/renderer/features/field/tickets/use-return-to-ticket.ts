import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { z } from 'zod';
import { id } from '#shared/platform/values.ts';

const arrivalSchema = z.object({ returnToTicket: id });

export const cardIdOf = (ticketId: string): string => `ticket-${ticketId}`;

/**
 * A form that was opened from a ticket returns to that ticket's card. If the list is not showing
 * the card, the ticket's details open instead.
 */
export function useReturnToTicket(isListed: boolean, openDetails: (id: string) => void): void {
  const ticketId = arrivalSchema.safeParse(useLocation().state).data?.returnToTicket;
  const isDone = useRef(false);
  useEffect(() => {
    if (ticketId === undefined || !isListed || isDone.current) return;
    // In the next frame, after the new page has taken the focus and scrolled to its top.
    const frame = requestAnimationFrame(() => {
      isDone.current = true;
      // Clear the marker, so that a reload, or Back from a later page, shows the plain list.
      const entry = z.looseObject({}).safeParse(window.history.state).data;
      window.history.replaceState({ ...entry, usr: null }, '');
      const card = document.getElementById(cardIdOf(ticketId));
      if (card === null) return openDetails(ticketId);
      card.scrollIntoView({ block: 'center' });
      card.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [ticketId, isListed, openDetails]);
}
