import { useState } from 'react';
import { changedParts } from '../../../shared/changed-parts.ts';
import type { BoardTicket } from '../../../shared/dispatch/calls.ts';
import { call } from '../../bridge/client.ts';
import { untilRead } from '../../bridge/use-call.ts';
import { useToasts } from '../../components/use-toasts.tsx';
import type { Slot } from './slots.ts';

interface Move {
  before: BoardTicket;
  after: BoardTicket;
}

export interface Moves {
  /** Tickets that were just moved, as they stand now. They cover what the board last read. */
  moved: ReadonlyMap<string, BoardTicket>;
  latest: { ticket: BoardTicket; isUndo: boolean } | null;
  move: (ticket: BoardTicket, slot: Slot) => void;
  /** Null when there is nothing to undo. */
  undo: (() => void) | null;
}

/** A move is shown at once and saved behind. If the save fails, it is taken back, with the cause. */
export function useMoves(): Moves {
  const toasts = useToasts();
  const [moved, setMoved] = useState(new Map<string, BoardTicket>());
  const [history, setHistory] = useState<Move[]>([]);
  const [latest, setLatest] = useState<Moves['latest']>(null);

  async function save({ before, after }: Move, isUndo: boolean): Promise<void> {
    const { id, version } = before;
    const slotOf = ({ assigned_to, due_date }: Slot): Slot => ({ assigned_to, due_date });
    const shown = { ...after, is_unsent: true };
    setMoved((earlier) => new Map(earlier).set(id, shown));
    setLatest({ ticket: after, isUndo });

    try {
      const changes = changedParts(slotOf(before), slotOf(after));
      await call('dispatch.updateTicket', { id, version, changes });
      await untilRead('dispatch.board', 'dispatch.queue');
    } catch (error) {
      toasts.failure('Failed to move the ticket', error);
      setHistory((earlier) => earlier.filter((move) => move.after !== after));
      setLatest(null);
    }
    setMoved((earlier) => new Map([...earlier].filter(([, ticket]) => ticket !== shown)));
  }

  function move(before: BoardTicket, slot: Slot): void {
    if (slot.assigned_to === before.assigned_to && slot.due_date === before.due_date) return;
    const made = { before, after: { ...before, ...slot } };
    setHistory((earlier) => [...earlier, made]);
    void save(made, false);
  }

  const last = history.at(-1);
  function undo({ before, after }: Move): void {
    setHistory((earlier) => earlier.slice(0, -1));
    void save({ before: after, after: before }, true);
  }

  return { moved, latest, move, undo: last ? () => undo(last) : null };
}

/** `tickets` with the moves laid over them. `belongs` says whether a moved one is in this list. */
export function withMoves(
  tickets: BoardTicket[],
  moved: Moves['moved'],
  belongs: (ticket: BoardTicket) => boolean,
): BoardTicket[] {
  if (moved.size === 0) return tickets;
  const arrivals = [...moved.values()].filter(
    ({ id }) => !tickets.some((ticket) => ticket.id === id),
  );
  return [...arrivals, ...tickets.map((ticket) => moved.get(ticket.id) ?? ticket)].filter(belongs);
}
