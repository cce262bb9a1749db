import { Button, makeStyles } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons';
import { keepPreviousData } from '@tanstack/react-query';
import { memo, useCallback, useMemo, useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { queueSchema, type BoardTicket, type Technician } from '../../../shared/dispatch/calls.ts';
import { formatRange } from '../../../shared/time/date-range.ts';
import { formatDate } from '../../../shared/time/wall-time.ts';
import { useCall, useReadAhead } from '../../bridge/use-call.ts';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Page } from '../../components/Page.tsx';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { useToday } from '../../components/use-now.ts';
import {
  boardInput,
  FIRST_LANES,
  firstView,
  rangeOf,
  stepped,
  type BoardView,
} from './board-view.ts';
import { Board } from './Board.tsx';
import { BoardLegend } from './BoardLegend.tsx';
import { BoardToolbar } from './BoardToolbar.tsx';
import { Clashes } from './Clashes.tsx';
import { DragArea } from './DragArea.tsx';
import { narrowed } from './narrowed.ts';
import { layOut } from './lay-out.ts';
import { MoveStatus } from './MoveStatus.tsx';
import { QUEUE_KEY, slotOf } from './slots.ts';
import { EditTicketDialog, NewTicketDialog } from './TicketDialog.tsx';
import { TicketQueue } from './TicketQueue.tsx';
import { useKeyboardMove } from './use-keyboard-move.ts';
import { useMoves } from './use-moves.ts';

const NOBODY: Technician[] = [];

const useStyles = makeStyles({
  desk: {
    display: 'grid',
    gridTemplate: '240px minmax(0, 1fr) / minmax(0, 1fr)',
    flex: '1 0 600px',
    gap: '8px',
    minHeight: 0,
    '@media (min-width: 900px)': {
      gridTemplate: 'minmax(0, 1fr) / clamp(200px, 16vw, 300px) minmax(0, 1fr)',
      flexBasis: '320px',
    },
  },
});

export function DispatchPage(): ReactElement {
  const [openId, setOpenId] = useState<string | null>(null);
  const [isCreating, setIsCreating] = useState(false);
  const create = useCallback(() => setIsCreating(true), []);
  return (
    <>
      <Desk onOpen={setOpenId} onCreate={create} />
      {openId !== null && <EditTicketDialog id={openId} onClose={() => setOpenId(null)} />}
      {isCreating && <NewTicketDialog onClose={() => setIsCreating(false)} />}
    </>
  );
}

interface DeskProps {
  onOpen: (ticketId: string) => void;
  onCreate: () => void;
}

const Desk = memo(function Desk({ onOpen, onCreate }: DeskProps): ReactElement {
  const styles = useStyles();
  const today = useToday();
  const [parameters] = useSearchParams();
  const [queue, setQueue] = useState(queueSchema.catch('unassigned').parse(parameters.get('list')));
  const [view, setView] = useState<BoardView>({
    ...firstView(today),
    people: parameters.get('people') === 'on_the_clock' ? 'on_the_clock' : 'everyone',
  });
  const [lanesRead, setLanesRead] = useState(FIRST_LANES);
  const [draggedOver, setDraggedOver] = useState<string | null>(null);

  const range = rangeOf(view);
  const technicians = useFailureToast(useCall('dispatch.technicians', null)) ?? NOBODY;
  const board = useCall('dispatch.board', boardInput(view, lanesRead), {
    placeholderData: keepPreviousData,
  });
  const neighbours = view.search === '' ? [-1, 1] : [];
  useReadAhead(
    'dispatch.board',
    neighbours.map((steps) => boardInput(stepped(view, steps), lanesRead)),
    board,
  );
  const moves = useMoves();

  const shown = useMemo(
    () => (board.isPlaceholderData ? narrowed(board.data, view.search, technicians) : board.data),
    [board.isPlaceholderData, board.data, view.search, technicians],
  );
  const { days, lanes, tickets } = useMemo(
    () => layOut(shown, technicians, moves.moved),
    [shown, technicians, moves.moved],
  );

  const drop = (ticket: BoardTicket, key: string): void => moves.move(ticket, slotOf(key, ticket));
  const { lift, held } = useKeyboardMove(
    lanes.filter(({ is_active }) => is_active),
    { days, today, hasQueue: queue === 'unassigned' },
    drop,
  );
  const targetKey = held?.key ?? draggedOver;
  const chips = { liftedId: held?.ticket.id, onOpen, onLift: lift };

  return (
    <Page
      title="Dispatch"
      subtitle={
        view.span === 'week' ? formatRange(range) : formatDate(view.date, 'EEEE, MMM d, yyyy')
      }
      width="window"
      backTo="/admin"
      action={
        <>
          <MoveStatus moves={moves} held={held} technicians={technicians} />
          <LinkButton to="/admin/jobs">Jobs</LinkButton>
          <Button appearance="primary" icon={<AddRegular />} onClick={onCreate}>
            New Ticket
          </Button>
        </>
      }
    >
      <Clashes />
      <BoardToolbar view={view} today={today} onChange={setView} />
      <DragArea onOver={setDraggedOver} onDrop={drop}>
        <div className={styles.desk}>
          <TicketQueue
            {...chips}
            queue={queue}
            view={view}
            today={today}
            technicians={technicians}
            moved={moves.moved}
            isTarget={targetKey === QUEUE_KEY}
            onQueue={setQueue}
          />
          <Loaded query={board} failure="Failed to load tickets">
            {() => (
              <Board
                {...chips}
                lanes={lanes}
                technicians={technicians}
                days={days}
                search={view.search}
                today={today}
                tickets={tickets}
                targetKey={targetKey}
                onReach={setLanesRead}
              />
            )}
          </Loaded>
        </div>
      </DragArea>
      <BoardLegend />
    </Page>
  );
});
