import { mergeClasses } from '@fluentui/react-components';
import { formatDistanceStrict } from 'date-fns';
import { memo, type ReactElement } from 'react';
import type { BoardTicket, Technician } from '../../../shared/dispatch/calls.ts';
import { describeReceipt, receiptOf } from '../../../shared/dispatch/receipt.ts';
import { formatMoment } from '../../../shared/wall-time.ts';
import { deviceZone } from '../../components/device-zone.ts';
import { useLayout } from '../../components/layout.ts';
import { useBoardStyles } from './board-styles.ts';
import { BOARD_AREA } from './DragArea.tsx';
import { slotKey } from './slots.ts';
import { TicketChip, type ChipHandlers } from './TicketChip.tsx';

/** Contact is noted about once a minute, so anything more exact would be made up. */
const JUST_NOW_MS = 120_000;

interface Props extends ChipHandlers {
  technician: Technician;
  technicians: Technician[];
  days: { date: string; label: string }[];
  tickets: BoardTicket[] | undefined;
  now: Date;
  targetKey: string | null;
  liftedId: string | undefined;
}

/** One technician's row of the board. */
export const Lane = memo(function Lane({
  technician,
  technicians,
  days,
  tickets = [],
  now,
  targetKey,
  liftedId,
  ...handlers
}: Props): ReactElement {
  const styles = useBoardStyles();
  const layout = useLayout();
  const { id, name, is_active, has_employee_id, on_the_clock } = technician;

  return (
    <div role="group" aria-label={name} className={mergeClasses(styles.row, styles.lane)}>
      <div className={styles.name}>
        <h3>{is_active ? name : `${name} (not active)`}</h3>
        {on_the_clock ? (
          <p className={styles.onTheClock}>
            In since {formatMoment(on_the_clock.since, deviceZone())}
            {on_the_clock.place && `, at ${on_the_clock.place}`}
          </p>
        ) : (
          <p className={layout.muted}>Not clocked in</p>
        )}
        {describeContacts(technician, now).map((line) => (
          <p key={line} className={layout.muted}>
            {line}
          </p>
        ))}
        {!has_employee_id && <p className={layout.muted}>No employee ID</p>}
      </div>

      {days.map(({ date, label }, column) => (
        <div
          key={column}
          role="group"
          aria-label={`${name}, ${label}`}
          data-slot={is_active ? slotKey(id, date) : undefined}
          className={mergeClasses(styles.slot, targetKey === slotKey(id, date) && styles.target)}
        >
          {tickets
            .filter((ticket) => ticket.due_date === date)
            .map((ticket) => (
              <TicketChip
                {...handlers}
                key={ticket.id}
                area={BOARD_AREA}
                ticket={ticket}
                receipt={receiptOf(ticket, technicians)}
                whereabouts={describeReceipt(ticket, technicians)}
                isLifted={ticket.id === liftedId}
                isFull={days.length === 1}
              />
            ))}
        </div>
      ))}
    </div>
  );
});

/** With several devices a line for each, since contact from one says nothing of the others. */
function describeContacts({ devices, last_contact_at }: Technician, now: Date): string[] {
  if (devices.length > 1)
    return devices.map((device) => `${device.name}: ${howLongAgo(device.last_contact_at, now)}`);
  return [last_contact_at ? `Contact ${howLongAgo(last_contact_at, now)}` : 'No contact yet'];
}

function howLongAgo(at: string, now: Date): string {
  const isJustNow = now.getTime() - Date.parse(at) < JUST_NOW_MS;
  return isJustNow ? 'just now' : `${formatDistanceStrict(at, now)} ago`;
}
