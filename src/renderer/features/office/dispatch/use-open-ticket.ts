import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { id } from '#shared/platform/values.ts';

/** The ticket whose dialog is open. Each link to a ticket opens it, even if the board is already at that address. */
export function useOpenTicket(): [string | null, (id: string | null) => void] {
  const { key, search } = useLocation();
  const linked = id.safeParse(new URLSearchParams(search).get('ticket')).data ?? null;
  const [openId, setOpenId] = useState(linked);
  const [visit, setVisit] = useState(key);
  if (visit !== key) {
    setVisit(key);
    setOpenId(linked);
  }
  return [openId, setOpenId];
}
