import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import {
  AttachRegular,
  CheckmarkCircleFilled,
  ClockRegular,
  ShieldTaskRegular,
  TimerFilled,
  VehicleTruckProfileRegular,
  type FluentIcon,
} from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { DVIR_TEMPLATE_ID } from '#shared/inspection/forms/current-templates.ts';
import type { AssignedTicket } from '#shared/work/tickets/calls.ts';
import { canComplete, type TicketProgress } from '#shared/work/tickets/progress.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { tones } from '#renderer/components/tones.ts';
import { SwitchButton } from '#renderer/features/pay/time-cards/SwitchButton.tsx';
import { PartsButton } from '#renderer/features/work/parts/PartsButton.tsx';
import { CompleteButton } from './CompleteButton.tsx';
import { RoundLink } from './RoundLink.tsx';

const STEP_STATES = {
  'not-started': { tone: 'error', words: 'Not done', Icon: null },
  'in-progress': { tone: 'warning', words: 'In progress', Icon: TimerFilled },
  completed: { tone: 'success', words: 'Done', Icon: CheckmarkCircleFilled },
} as const;

const useStyles = makeStyles({
  steps: { display: 'grid', gridTemplateColumns: 'repeat(3, minmax(0, 1fr))', gap: '8px' },
  step: {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '2px 10px',
    minHeight: '64px',
    padding: '6px 4px',
    borderRadius: tokens.borderRadiusLarge,
    textDecorationLine: 'none',
    whiteSpace: 'nowrap',
    ':active': { filter: 'brightness(0.92)' },
    '@media (max-width: 480px)': { flexDirection: 'column', textAlign: 'center' },
  },
  icon: { fontSize: '28px', flexShrink: 0 },
  name: { display: 'block', fontWeight: tokens.fontWeightBold, lineHeight: '20px' },
  words: { fontSize: tokens.fontSizeBase200 },
  wide: { gridColumn: '1 / -1', height: '56px' },
});

interface Props {
  ticket: AssignedTicket;
  isInDetail?: boolean;
}

/** The three things that a ticket needs, and Complete Ticket once it has them. */
export function TicketActions({ ticket, isInDetail }: Props): ReactElement {
  const styles = useStyles();
  const { id, progress } = ticket;
  const attach = useAction('tickets.attach', { failure: 'Failed to use the form' });
  const stateOf = (isDone: boolean): StepProps['state'] => (isDone ? 'completed' : 'not-started');

  return (
    <div className={styles.steps}>
      <Step
        name="Time"
        icon={ClockRegular}
        state={progress.time}
        to={`/time/new?ticket_id=${id}`}
      />
      <Step
        name="JSA"
        icon={ShieldTaskRegular}
        state={stateOf(progress.jsa)}
        to={`/forms?ticket_id=${id}`}
      />
      <Step
        name="DVIR"
        icon={VehicleTruckProfileRegular}
        state={stateOf(progress.dvir)}
        to={`/forms?ticket_id=${id}&template_id=${DVIR_TEMPLATE_ID}`}
      />
      {ticket.reusable.map(({ submission_id, kind }) => (
        <Button
          key={kind}
          size="large"
          icon={<AttachRegular />}
          className={styles.wide}
          onClick={() => attach.run({ id, submission_id })}
        >
          {kind === 'jsa' ? "Use Today's JSA of This Site" : "Use Today's DVIR"}
        </Button>
      ))}
      {(ticket.site_id !== null || isInDetail) && (
        <RoundLink ticketId={id} className={styles.wide} />
      )}
      {!isInDetail && ticket.status !== 'completed' && progress.time !== 'not-started' && (
        <PartsButton ticketId={id} className={styles.wide} />
      )}
      {ticket.status !== 'completed' && <SwitchButton ticketId={id} className={styles.wide} />}
      {ticket.status !== 'completed' && canComplete(progress) && (
        <CompleteButton id={id} className={styles.wide} />
      )}
    </div>
  );
}

interface StepProps {
  name: string;
  icon: FluentIcon;
  state: TicketProgress['time'];
  to: string;
}

function Step({ name, icon, state, to }: StepProps): ReactElement {
  const styles = useStyles();
  const { tone, words } = STEP_STATES[state];
  const Icon = STEP_STATES[state].Icon ?? icon;

  return (
    <Link to={to} className={mergeClasses(styles.step, tones[tone])}>
      <Icon className={styles.icon} />
      <span>
        <span className={styles.name}>{name}</span> <span className={styles.words}>{words}</span>
      </span>
    </Link>
  );
}
