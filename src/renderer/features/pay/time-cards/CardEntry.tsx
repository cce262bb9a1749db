import { Button, makeStyles, mergeClasses } from '@fluentui/react-components';
import { EditRegular, WarningFilled } from '@fluentui/react-icons';
import { memo, useState, type ReactElement, type ReactNode } from 'react';
import type { ListedCard, TimeCard } from '#shared/pay/time-cards/calls.ts';
import { formatHours, toHours } from '#shared/pay/time-cards/hours.ts';
import { TIME_LABELS } from '#shared/pay/time-cards/kinds.ts';
import { LONGEST_CARD_DAYS } from '#shared/pay/time-cards/paid-minutes.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatDate, formatInZone, formatMoment, localDate } from '#shared/platform/wall-time.ts';
import { jobLabel } from '#shared/work/jobs/job.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Row } from '#renderer/components/Row.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { CardHistory } from './CardHistory.tsx';

const useStyles = makeStyles({ times: { columnGap: '20px', rowGap: 0 } });

interface Props {
  card: ListedCard;
  tags?: ReactNode;
  /** In place of the technician's own Edit button. */
  action?: ReactNode;
}

export const CardEntry = memo(function CardEntry({ card, tags, action }: Props): ReactElement {
  const [showsHistory, setShowsHistory] = useState(false);
  const styles = useStyles();
  const layout = useLayout();
  const date = formatDate(card.work_date, 'EEE, MMM d, yyyy');
  const remarks = [
    card.is_held &&
      (card.awaits_acceptance
        ? 'It arrived after its sender was deactivated. It is paid once it is accepted under Held Work.'
        : `It was written ahead of time, or is over ${LONGEST_CARD_DAYS} days long. It is paid once it is corrected.`),
    card.shared_minutes > 0 &&
      `${formatHours(toHours(card.shared_minutes))} hours of it are counted on another card.`,
    card.shared_minutes > 0 &&
      card.total_hours === 0 &&
      card.break_minutes > 0 &&
      'Its break is not taken off that card.',
    card.ticket && ticketLabel(card.ticket),
    card.job && jobLabel(card.job),
    card.in_location && `In at ${card.in_location.address}`,
    card.out_location && `Out at ${card.out_location.address}`,
    card.notes,
    card.voided_at && `Voided: ${card.void_reason}`,
  ];

  const end = (
    <>
      {card.total_hours !== null && card.voided_at === null && (
        <span className={layout.heading}>{formatHours(card.total_hours)} hours</span>
      )}
      {card.history !== null && (
        <Button aria-expanded={showsHistory} onClick={() => setShowsHistory(!showsHistory)}>
          History
        </Button>
      )}
      {action}
      {action === undefined && card.is_editable && (
        <LinkButton to={`/time/edit/${card.id}`} icon={<EditRegular />} aria-label="Edit" />
      )}
    </>
  );
  return (
    <Row label={date} end={end}>
      <div className={layout.row}>
        <h3>{date}</h3>
        <StateTag card={card} />
        {card.kind !== 'on_site' && <Tag tone="info">{TIME_LABELS[card.kind]}</Tag>}
        {card.overlaps_another && (
          <Tag tone="warning">
            <WarningFilled /> Overlaps another card
          </Tag>
        )}
        {card.history === 'corrected' && <Tag tone="info">Corrected by the office</Tag>}
        {card.history === 'changed_since_correction' && (
          <Tag tone="warning">Changed since the office corrected it</Tag>
        )}
        {card.is_held && <Tag tone="error">Held out of pay</Tag>}
        {tags}
      </div>
      <p className={mergeClasses(layout.row, styles.times)}>
        <span>In: {describeTime(card, card.clock_in)}</span>
        <span>Out: {card.clock_out ? describeTime(card, card.clock_out) : '-'}</span>
        {card.break_minutes > 0 && (
          <span>
            Break: {card.break_minutes} min{card.meal_minutes > 0 && ', unpaid'}
          </span>
        )}
        {card.time_zone !== deviceZone() && (
          <span className={layout.muted}>{card.time_zone} time</span>
        )}
      </p>
      {remarks.filter(Boolean).map((remark, index) => (
        <p key={index} className={mergeClasses(layout.muted, layout.typed)}>
          {remark}
        </p>
      ))}
      {showsHistory && <CardHistory id={card.id} />}
    </Row>
  );
});

function StateTag({ card }: { card: TimeCard }): ReactElement {
  if (card.voided_at !== null) return <Tag>Void</Tag>;
  return card.clock_out ? (
    <Tag tone="success">Completed</Tag>
  ) : (
    <Tag tone="warning">In Progress</Tag>
  );
}

function describeTime({ time_zone, work_date }: TimeCard, instant: string): string {
  const isSameDay = localDate(instant, time_zone) === work_date;
  return isSameDay ? formatInZone(instant, time_zone, 'h:mm a') : formatMoment(instant, time_zone);
}
