import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Queue, Technician } from '#shared/office/dispatch/calls.ts';
import { describeReceipt, receiptOf } from '#shared/office/dispatch/delivery-status.ts';
import { useSteadyCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { OptionSelect } from '#renderer/components/form/SelectField.tsx';
import { layout } from '#renderer/components/layout.ts';
import { usePaging } from '#renderer/components/use-paging.tsx';
import { TicketChip, type ChipHandlers, type Selected } from './TicketChip.tsx';
import { useBoardStyles } from './board-styles.ts';
import { QUEUE_PAGE, queueInput, type BoardView } from './board-view.ts';
import { chipKey, QUEUE_KEY } from './slots.ts';
import { withMoves, type Moves } from './use-moves.ts';

const QUEUES: Record<Queue, string> = {
  unassigned: 'Unassigned',
  overdue: 'Overdue',
  undated: 'No due date',
  on_hold: 'On hold',
  canceled: 'Canceled',
  refused: 'Refused',
  all: 'All tickets',
};

const useStyles = makeStyles({
  queue: {
    display: 'grid',
    gridTemplate: 'auto minmax(0, 1fr) / minmax(0, 1fr)',
    gap: '8px',
    minHeight: 0,
  },
  list: { gridAutoRows: 'max-content', borderRadius: tokens.borderRadiusLarge },
  empty: { padding: '8px', fontSize: tokens.fontSizeBase200 },
});

interface Props extends ChipHandlers {
  view: BoardView;
  today: string;
  technicians: Technician[];
  moved: Moves['moved'];
  isTarget: boolean;
  liftedId: string | undefined;
  selected: Selected;
  onQueue: (queue: Queue) => void;
}

/** The list beside the board. A ticket that is dropped on the unassigned ones becomes one of them. */
export function TicketQueue({
  view,
  today,
  technicians,
  moved,
  isTarget,
  liftedId,
  selected,
  onQueue,
  ...handlers
}: Props): ReactElement {
  const styles = useStyles();
  const board = useBoardStyles();
  const queue = view.list;
  const { limit, showMore } = usePaging(QUEUE_PAGE);
  const query = useSteadyCall('dispatch.queue', queueInput(view, today, limit));

  const listed = query.data?.items ?? [];
  const tickets = withMoves(listed, moved, ({ id, assigned_to }) =>
    queue === 'unassigned' ? assigned_to === null : listed.some((ticket) => ticket.id === id),
  );

  return (
    <div className={styles.queue}>
      <OptionSelect label="List" options={QUEUES} value={queue} onChange={onQueue} />
      <div
        role="group"
        aria-label={QUEUES[queue]}
        data-slot={queue === 'unassigned' ? QUEUE_KEY : undefined}
        className={mergeClasses(board.frame, board.slot, styles.list, isTarget && board.target)}
      >
        <Loaded query={query} failure="Failed to load tickets">
          {({ hasMore }) => (
            <>
              {tickets.length === 0 && (
                <p className={mergeClasses(layout.muted, styles.empty)}>No tickets here.</p>
              )}
              {tickets.map((ticket) => (
                <TicketChip
                  {...handlers}
                  key={chipKey(ticket)}
                  area={QUEUE_KEY}
                  ticket={ticket}
                  receipt={receiptOf(ticket, technicians)}
                  whereabouts={describeReceipt(ticket, technicians)}
                  isLifted={chipKey(ticket) === liftedId}
                  isSelected={selected.has(chipKey(ticket))}
                  isFull
                />
              ))}
              {hasMore && showMore}
            </>
          )}
        </Loaded>
      </div>
    </div>
  );
}
