import { Button, makeStyles } from '@fluentui/react-components';
import { ArrowUndoRegular } from '@fluentui/react-icons';
import { useEffect, type ReactElement } from 'react';
import type { BoardTicket, Technician } from '#shared/office/dispatch/calls.ts';
import { describeSlot, slotOf } from './slots.ts';
import type { Moves } from './use-moves.ts';

const useStyles = makeStyles({
  status: {
    flex: '2 1 0',
    ':not(:empty)': { minWidth: '120px' },
    textAlign: 'right',
    fontSize: '14px',
    lineHeight: '18px',
  },
});

interface Props {
  moves: Moves;
  held: { ticket: BoardTicket; key: string } | null;
  technicians: Technician[];
  selected: number;
}

/** Announces each move, and undoes it by the button or Ctrl+Z. */
export function MoveStatus({
  moves: { latest, undo },
  held,
  technicians,
  selected,
}: Props): ReactElement {
  useEffect(() => {
    function undoOnShortcut(event: KeyboardEvent): void {
      const { ctrlKey, metaKey, shiftKey, key, target } = event;
      // Each undo reaches tablets and QuickBase, so a key that is held down makes only one.
      if (event.repeat) return;
      const isTyping = target instanceof Element && target.closest('input, [role=dialog]') !== null;
      if ((ctrlKey || metaKey) && !shiftKey && key.toLowerCase() === 'z' && !isTyping) undo?.();
    }
    window.addEventListener('keydown', undoOnShortcut);
    return () => window.removeEventListener('keydown', undoOnShortcut);
  }, [undo]);

  let words = '';
  if (held) {
    const slot = describeSlot(slotOf(held.key, held.ticket), technicians);
    words = `#${held.ticket.ticket_number} is over ${slot}. Enter drops it, Escape cancels.`;
  } else if (selected > 0) {
    words = `${selected} selected. They move together, and Escape clears them.`;
  } else if (latest?.tickets[0]) {
    const [first, ...others] = latest.tickets as [BoardTicket, ...BoardTicket[]];
    const along = others.length > 0 ? `, with ${others.length} more` : '';
    const part = first.visit_count > 1 ? `One of the ${first.visit_count} visits of ` : '';
    words = `${part}#${first.ticket_number} moved ${latest.isUndo ? 'back ' : ''}to ${describeSlot(first, technicians)}${along}.`;
  }

  return (
    <>
      <p role="status" className={useStyles().status}>
        {words}
      </p>
      <Button
        icon={<ArrowUndoRegular />}
        disabledFocusable={undo === null}
        onClick={() => undo?.()}
      >
        Undo
      </Button>
    </>
  );
}
