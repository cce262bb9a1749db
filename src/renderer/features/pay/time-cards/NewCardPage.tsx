import { Button } from '@fluentui/react-components';
import { startOfMinute } from 'date-fns';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { CardEntry, TimeCard } from '#shared/pay/time-cards/calls.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { newId } from '#shared/platform/values.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Page } from '#renderer/components/Page.tsx';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { CardEditor } from './CardEditor.tsx';
import { CardForm } from './CardForm.tsx';
import { RunningCard } from './ClockedIn.tsx';
import { SwitchButton } from './SwitchButton.tsx';
import { placeOf } from './stored-card.ts';
import { useCardForm } from './use-card-form.ts';
import { useTimePageReturn } from './use-time-page-return.ts';

/** A ticket's Time: its running card if there is one, or else a new card. */
export function NewCardPage(): ReactNode {
  const ticketId = useSearchParams()[0].get('ticket_id') || null;
  const query = useCall('timeCards.current', null);
  const current = useFailureToast(query) ?? null;
  // Chosen once, so that the form stays while its own save changes what is running.
  const [running, setRunning] = useState<TimeCard | null>();
  const leave = useTimePageReturn();

  if (running === undefined) {
    if (query.isFetching || query.isPending) return null;
    const isOnTicket = ticketId !== null && current?.ticket_id === ticketId;
    setRunning(isOnTicket && current.is_editable ? current : null);
    return null;
  }
  if (running === null) return <NewCard ticketId={ticketId} current={current} onDone={leave} />;
  return (
    <CardEditor card={running} onDone={leave}>
      <Button appearance="subtle" onClick={() => setRunning(null)}>
        Add an Earlier Card Instead
      </Button>
    </CardEditor>
  );
}

interface Props {
  ticketId: string | null;
  current: TimeCard | null;
  onDone: () => void;
}

function NewCard({ ticketId, current, onDone }: Props): ReactElement {
  const [id] = useState(newId);
  const [initial] = useState<CardEntry>(() => ({
    times: { clock_in: startOfMinute(new Date()).toISOString(), clock_out: null, break_minutes: 0 },
    ticket_id: ticketId,
    job_id: null,
    in_location: null,
    out_location: null,
    notes: '',
  }));
  const address = ticketId === null ? '/time/new' : `/time/new?ticket_id=${ticketId}`;
  const form = useCardForm({ address, name: 'a new time card' }, initial, deviceZone());
  const create = useAction('timeCards.create', {
    success: 'Time card saved successfully',
    failure: 'Failed to save time card',
    onDone() {
      form.discard();
      onDone();
    },
  });

  function goOnWith(nextCardId = ''): void {
    const clock_in = new Date().toISOString();
    form.moveTo(placeOf({ id: nextCardId, clock_in, time_zone: form.zone }));
    onDone();
  }

  return (
    <Page title="Add Time Card" subtitle="Track your work hours" backTo="/time">
      {current && current.id !== id && (
        <>
          <RunningCard card={current} />
          {ticketId !== null && <SwitchButton ticketId={ticketId} onSwitched={goOnWith} />}
        </>
      )}
      <CardForm
        id={id}
        form={form}
        submit="Save"
        isBusy={create.isBusy}
        onSubmit={(entry) => create.run({ ...entry, id, time_zone: form.zone })}
      />
    </Page>
  );
}
