import pLimit from 'p-limit';
import { useEffect, useState } from 'react';
import {
  assignmentWarning,
  isOffTheBoard,
  staysCompleted,
} from '#shared/office/dispatch/assignment.ts';
import type { BoardTicket, Slot, Technician } from '#shared/office/dispatch/calls.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { call } from '#renderer/bridge/client.ts';
import { untilRead, useCall } from '#renderer/bridge/use-call.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { chipKey, slotAlongWith } from './slots.ts';

interface Move {
  before: BoardTicket;
  after: BoardTicket;
}

export interface Moves {
  /** The tickets that were just moved, by `chipKey`. They are shown in place of what the board last loaded. */
  moved: ReadonlyMap<string, BoardTicket>;
  latest: { tickets: BoardTicket[]; isUndo: boolean } | null;
  /** `others` go along with it, and one Undo takes them all back. */
  move: (ticket: BoardTicket, slot: Slot, others: BoardTicket[]) => void;
  /** Null when there is nothing to undo. */
  undo: (() => void) | null;
}

/** Each user's moves are kept after the page closes, so that Undo still works when they come back. */
const remembered = new Map<string | undefined, { history: Move[][]; latest: Moves['latest'] }>();

/** A move is shown at once and saved in the background. If the save fails, it is undone and the cause is shown. */
export function useMoves(technicians: Technician[]): Moves {
  const userId = useCall('session.get', null).data?.user?.id;
  const [moved, setMoved] = useState(new Map<string, BoardTicket>());
  const [history, setHistory] = useState(remembered.get(userId)?.history ?? []);
  const [latest, setLatest] = useState(remembered.get(userId)?.latest ?? null);
  useEffect(() => void remembered.set(userId, { history, latest }), [userId, history, latest]);
  // An undo checks where the ticket is, so the move before it must have been stored.
  const [inTurn] = useState(() => pLimit(1));

  async function save(made: Move[], isUndo: boolean): Promise<void> {
    const shown = made.map(({ after }) => ({ ...after, is_unsent: true }));
    setMoved(
      (earlier) =>
        new Map([...earlier, ...shown.map((ticket) => [chipKey(ticket), ticket] as const)]),
    );
    setLatest({ tickets: shown, isUndo });
    try {
      const moves = made.map(({ before, after }) => ({
        id: before.id,
        version: before.version,
        visit_id: before.visit.id,
        lead: before.lead,
        from: before,
        to: after,
      }));
      await inTurn(() => call('dispatch.move', { moves, is_undo: isUndo }));
      await untilRead('dispatch.board', 'dispatch.queue');
    } catch (error) {
      toasts.failure('Failed to move the ticket', error);
      setHistory((earlier) => earlier.filter((moves) => moves !== made));
      setLatest(null);
    }
    setMoved((earlier) => new Map([...earlier].filter(([, ticket]) => !shown.includes(ticket))));
  }

  function move(ticket: BoardTicket, slot: Slot, others: BoardTicket[]): void {
    const made = [ticket, ...others]
      .map((before) => ({
        before,
        after: {
          ...before,
          ...(before === ticket ? slot : slotAlongWith(before, ticket, slot)),
          outside_assignee: null,
        },
      }))
      .filter(
        ({ before, after }) =>
          before.assigned_to !== after.assigned_to || before.due_date !== after.due_date,
      );
    if (made.length === 0) return;
    const stuck = made.find(({ after }) => isOffTheBoard(after));
    if (stuck) return toasts.error(staysCompleted(stuck.before));

    const warning = assignmentWarning(technicians.find(({ id }) => id === slot.assigned_to));
    if (slot.assigned_to !== ticket.assigned_to && warning !== null) toasts.warning(warning);
    const late = made.filter(
      ({ before, after }) =>
        before.assigned_to === null &&
        before.due_date !== null &&
        (after.due_date ?? '') > before.due_date,
    );
    for (const { before } of late.slice(0, 1))
      toasts.warning(
        `#${before.ticket_number} was due ${formatDate(before.due_date ?? '', 'MMM d')}. Its new day is its due date now.`,
      );
    // The board cannot give a ticket back to someone who has no account.
    setHistory((earlier) =>
      made.every(({ before }) => before.outside_assignee === null) ? [...earlier, made] : [],
    );
    void save(made, false);
  }

  const last = history.at(-1);
  function undo(made: Move[]): void {
    setHistory((earlier) => earlier.slice(0, -1));
    void save(
      made.map(({ before, after }) => ({ before: after, after: before })),
      true,
    );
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
  const present = new Set(tickets.map(chipKey));
  const arrivals = [...moved.values()].filter((ticket) => !present.has(chipKey(ticket)));
  return [...arrivals, ...tickets.map((ticket) => moved.get(chipKey(ticket)) ?? ticket)].filter(
    belongs,
  );
}
