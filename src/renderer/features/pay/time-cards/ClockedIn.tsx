import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { RecordStopFilled } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { TimeCard } from '#shared/pay/time-cards/calls.ts';
import { formatElapsed } from '#shared/pay/time-cards/hours.ts';
import { TIME_LABELS } from '#shared/pay/time-cards/kinds.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useTones } from '#renderer/components/tones.ts';
import { useNow } from '#renderer/components/use-now.ts';
import { useClockOut } from './use-clock-out.tsx';

const useStyles = makeStyles({
  panel: { flexDirection: 'row', color: tokens.colorNeutralForeground1 },
  text: { flex: '3 1 260px' },
  timer: {
    fontSize: tokens.fontSizeHero800,
    lineHeight: 1.2,
    fontWeight: tokens.fontWeightBold,
    fontVariantNumeric: 'tabular-nums',
  },
  button: { flex: '1 1 160px', height: '56px' },
});

/** The running card, with a Clock Out button. */
export function RunningCard({ card }: { card: TimeCard }): ReactElement {
  const { clockOut, question } = useClockOut(card);
  return (
    <>
      <ClockedIn card={card} onClockOut={() => clockOut()} />
      {question}
    </>
  );
}

interface Props {
  card: TimeCard;
  onClockOut: () => void;
}

export function ClockedIn({ card, onClockOut }: Props): ReactElement {
  const styles = useStyles();
  const layout = useLayout();
  const tones = useTones();

  return (
    <Panel
      aria-label="Currently Clocked In"
      className={mergeClasses(layout.spread, tones.warning, styles.panel)}
    >
      <div className={mergeClasses(layout.tightStack, styles.text)}>
        <h2 className={layout.heading}>Currently Clocked In</h2>
        <p>
          Since {formatMoment(card.clock_in, card.time_zone)}
          {card.kind !== 'on_site' && `, ${TIME_LABELS[card.kind].toLowerCase()}`}
        </p>
        {card.ticket && <p>{ticketLabel(card.ticket)}</p>}
      </div>
      <Timer since={card.clock_in} />
      <Button
        appearance="primary"
        size="large"
        icon={<RecordStopFilled />}
        className={styles.button}
        onClick={onClockOut}
      >
        Clock Out
      </Button>
    </Panel>
  );
}

function Timer({ since }: { since: string }): ReactElement {
  return (
    <span role="timer" className={useStyles().timer}>
      {formatElapsed(since, useNow(1000))}
    </span>
  );
}
