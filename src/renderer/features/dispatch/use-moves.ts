import pLimit from 'p-limit';
import { useEffect, useState } from 'react';
import { changedParts } from '../../../shared/changed-parts.ts';
import { assignmentWarning, isOffTheBoard } from '../../../shared/dispatch/assignment.ts';
import type { BoardTicket, Technician } from '../../../shared/dispatch/calls.ts';
import { AppError } from '../../../shared/errors.ts';
import { call } from '../../bridge/client.ts';
import { untilRead, useCall } from '../../bridge/use-call.ts';
import { toasts } from '../../components/toasts.ts';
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

/** Each user's moves outlast the page, so that Undo is still there after a look elsewhere. */
const remembered = new Map<string | undefined, { history: Move[]; latest: Moves['latest'] }>();

/** A move is shown at once and saved behind. If the save fails, it is taken back, with the cause. */
export function useMoves(technicians: Technician[]): Moves {
  const userId = useCall('session.get', null).data?.user?.id;
  const [moved, setMoved] = useState(new Map<string, BoardTicket>());
  const [history, setHistory] = useState(remembered.get(userId)?.history ?? []);
  const [latest, setLatest] = useState(remembered.get(userId)?.latest ?? null);
  useEffect(() => void remembered.set(userId, { history, latest }), [userId, history, latest]);
  // An undo checks where the ticket is, so the move before it must have been stored.
  const [inTurn] = useState(() => pLimit(1));

  async function save({ before, after }: Move, isUndo: boolean): Promise<void> {
    const { id } = before;
    const shown = { ...after, is_unsent: true };
    setMoved((earlier) => new Map(earlier).set(id, shown));
    setLatest({ ticket: after, isUndo });

    try {
      await inTurn(() => store({ before, after }, isUndo));
      await untilRead('dispatch.board', 'dispatch.queue');
    } catch (error) {
      toasts.failure('Failed to move the ticket', error);
      setHistory((earlier) => earlier.filter((move) => move.after !== after));
      setLatest(null);
    }
    setMoved((earlier) => new Map([...earlier].filter(([, ticket]) => ticket !== shown)));
  }

  function move(before: BoardTicket, slot: Slot): void {
    if (isSameSlot(slot, before)) return;
    const made = { before, after: { ...before, ...slot, outside_assignee: null } };
    if (isOffTheBoard(made.after)) return toasts.error(staysCompleted(before));

    const isNewAssignee = slot.assigned_to !== before.assigned_to;
    const warning = assignmentWarning(technicians.find(({ id }) => id === slot.assigned_to));
    if (isNewAssignee && warning !== null) toasts.warning(warning);
    // The board cannot give a ticket back to someone who has no account.
    setHistory((earlier) => (before.outside_assignee === null ? [...earlier, made] : []));
    void save(made, false);
  }

  const last = history.at(-1);
  function undo({ before, after }: Move): void {
    setHistory((earlier) => earlier.slice(0, -1));
    void save({ before: after, after: before }, true);
  }

  return { moved, latest, move, undo: last ? () => undo(last) : null };
}

function staysCompleted({ ticket_number }: BoardTicket): string {
  return `#${ticket_number} is completed, so it stays where it is. Open it and change its status first.`;
}

function slotIn({ assigned_to, due_date }: Slot): Slot {
  return { assigned_to, due_date };
}

function isSameSlot(left: Slot, right: Slot): boolean {
  return left.assigned_to === right.assigned_to && left.due_date === right.due_date;
}

async function store({ before, after }: Move, isUndo: boolean): Promise<void> {
  const { id, ticket_number } = before;
  // An undo takes back one move, and never a later change by anyone.
  const stored = isUndo ? await call('dispatch.ticket', { id }) : before;
  if (!isSameSlot(stored, before))
    throw new AppError('invalid', `#${ticket_number} has changed since, so it stays where it is.`);
  if (isOffTheBoard({ ...after, status: stored.status }))
    throw new AppError('invalid', staysCompleted(before));

  const changes = changedParts(slotIn(before), slotIn(after));
  await call('service_tickets.update', { id, version: stored.version, changes });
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
