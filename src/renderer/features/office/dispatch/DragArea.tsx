import {
  DndContext,
  DragOverlay,
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
  type CollisionDetection,
  type DragMoveEvent,
} from '@dnd-kit/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { BoardTicket } from '#shared/office/dispatch/calls.ts';
import { CarriedChip } from './TicketChip.tsx';
import { QUEUE_KEY } from './slots.ts';

export const BOARD_AREA = 'board';

const MOUSE = { activationConstraint: { distance: 5 } };
/** A finger must rest on a ticket for a moment, or the board could not be scrolled. */
const TOUCH = { activationConstraint: { delay: 200, tolerance: 8 } };

// Turns off the library's announcements, which read out ids. The board's status line names people and days.
const silence = (): undefined => undefined;
const QUIET = {
  announcements: {
    onDragStart: silence,
    onDragOver: silence,
    onDragEnd: silence,
    onDragCancel: silence,
  },
};

/** Finds the slot that is really under the pointer. Comparing rectangles would also match slots scrolled out of view. */
const slotUnderPointer: CollisionDetection = ({ pointerCoordinates: pointer }) => {
  const under = pointer && document.elementFromPoint(pointer.x, pointer.y);
  const key = under?.closest<HTMLElement>('[data-slot]')?.dataset.slot;
  return key === undefined ? [] : [{ id: key === QUEUE_KEY ? key : BOARD_AREA, data: { key } }];
};

const ticketOf = ({ active }: Pick<DragMoveEvent, 'active'>): BoardTicket =>
  active.data.current as BoardTicket;
const keyOf = ({ collisions }: DragMoveEvent): string | null =>
  (collisions?.[0]?.data?.key as string | undefined) ?? null;

interface Props {
  onOver: (key: string | null) => void;
  onDrop: (ticket: BoardTicket, key: string) => void;
  children: ReactNode;
}

/** Lets the tickets inside it be dragged, by mouse or by touch. */
export function DragArea({ onOver, onDrop, children }: Props): ReactElement {
  const [carried, setCarried] = useState<BoardTicket | null>(null);
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));

  function letGo(): void {
    setCarried(null);
    onOver(null);
  }

  return (
    <DndContext
      sensors={sensors}
      accessibility={QUIET}
      collisionDetection={slotUnderPointer}
      onDragStart={(event) => setCarried(ticketOf(event))}
      onDragMove={(event) => onOver(keyOf(event))}
      onDragCancel={letGo}
      onDragEnd={(event) => {
        const key = keyOf(event);
        if (carried !== null && key !== null) onDrop(carried, key);
        letGo();
      }}
    >
      {children}
      <DragOverlay dropAnimation={null} style={{ pointerEvents: 'none' }}>
        {carried && <CarriedChip ticket={carried} />}
      </DragOverlay>
    </DndContext>
  );
}
