import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { HeldWork } from '#shared/office/offboarding/calls.ts';
import type { HeldCard, HeldTimes } from '#shared/pay/time-cards/held-card.ts';
import { formatHours } from '#shared/pay/time-cards/hours.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';
import { Details } from '#renderer/components/Details.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { Row } from '#renderer/components/Row.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { FilePreview } from '#renderer/features/platform/files/FilePreview.tsx';

const FAILURE = 'Failed to save the decision';

interface DecisionProps {
  /** Of the question that comes before declining. Null if it has been declined already. */
  declining: string | null;
  onDecide: (is_accepted: boolean) => void;
}

function Decision({ declining, onDecide }: DecisionProps): ReactElement {
  return (
    <>
      <Button appearance="primary" onClick={() => onDecide(true)}>
        Accept
      </Button>
      {declining !== null && (
        <ConfirmDialog
          trigger={<Button>Decline</Button>}
          title="Decline This"
          confirm="Decline"
          onConfirm={() => onDecide(false)}
        >
          {declining}
        </ConfirmDialog>
      )}
    </>
  );
}

export function HeldCardRow({ card }: { card: HeldCard }): ReactElement {
  const layout = useLayout();
  const decide = useAction('offboarding.decideCard', { failure: FAILURE });
  const { id, version, name, time_zone, notes, counted, asked } = card;

  function describe({ clock_in, clock_out, break_minutes, hours }: HeldTimes): string {
    const from = formatMoment(clock_in, time_zone);
    if (clock_out === null) return `${from}, still open`;
    const pause = break_minutes > 0 ? `, with a break of ${break_minutes} minutes` : '';
    return `${from} to ${formatMoment(clock_out, time_zone)}${pause}: ${formatHours(hours)} hours`;
  }

  return (
    <Row
      label={`Time card of ${name}`}
      end={
        <Decision
          declining={
            counted
              ? 'The card stays as it is counted now.'
              : 'The card is voided, and not paid. It stays on record.'
          }
          onDecide={(is_accepted) => decide.run({ id, version, is_accepted })}
        />
      }
    >
      <h3>
        {name}: {counted ? 'change to a time card' : 'time card'}
      </h3>
      <p>{asked ? describe(asked) : 'Voided'}</p>
      {card.moves_to && <p>Moved to {card.moves_to}</p>}
      {counted && <p className={layout.muted}>Counted meanwhile: {describe(counted)}</p>}
      {notes && <p className={layout.muted}>{notes}</p>}
    </Row>
  );
}

export function HeldFormRow({
  form,
  onOpen,
}: {
  form: HeldWork['forms'][number];
  onOpen: () => void;
}): ReactElement {
  const layout = useLayout();
  const decide = useAction('offboarding.decideForm', { failure: FAILURE });
  const { id, name, template_name, submitted_at, is_declined } = form;
  return (
    <Row
      label={`${template_name} of ${name}`}
      end={
        <>
          <Button onClick={onOpen}>Open</Button>
          <Decision
            declining={
              is_declined
                ? null
                : 'The form stays on record, and goes to neither QuickBase nor a customer.'
            }
            onDecide={(is_accepted) => decide.run({ id, is_accepted })}
          />
        </>
      }
    >
      <h3>
        {name}: {template_name}
      </h3>
      <p className={layout.muted}>Submitted {formatMoment(submitted_at, deviceZone())}</p>
    </Row>
  );
}

export function LeftWorkRow({ work }: { work: HeldWork['left'][number] }): ReactElement {
  const see = useAction('offboarding.seeLeftWork', { failure: FAILURE });
  const { id, user_id, name, title, reason, details, files, edited_at } = work;
  return (
    <Panel
      as="article"
      heading={`${name}: ${title}`}
      action={!work.is_seen && <Button onClick={() => see.run({ id })}>Mark as Seen</Button>}
    >
      <p className={useLayout().muted}>
        {formatMoment(edited_at, deviceZone())}. {reason}
      </p>
      <Details items={details} />
      {files.map((file) => (
        <FilePreview key={file.id} file={file} ownerId={user_id} />
      ))}
    </Panel>
  );
}
