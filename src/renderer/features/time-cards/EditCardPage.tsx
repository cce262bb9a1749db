import { useEffect, type ReactElement } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router-dom';
import type { CardEntry, TimeCard } from '../../../shared/time/calls.ts';
import { changedParts } from '../../../shared/changed-parts.ts';
import { OUTSIDE_EDITABLE_RANGE } from '../../../shared/time/editable-window.ts';
import { useAction } from '../../bridge/use-action.ts';
import { useCall } from '../../bridge/use-call.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { Page } from '../../components/Page.tsx';
import { toasts } from '../../components/toasts.ts';
import { CardForm } from './CardForm.tsx';
import { startTimePageReads } from './time-page-reads.ts';
import { VoidCard } from './VoidCard.tsx';

export function EditCardPage(): ReactElement {
  const { id = '' } = useParams();
  const navigate = useNavigate();
  const leave = (): void => void navigate('/time', { replace: true, flushSync: true });
  // Read once: the edit is merged against the version that the user saw.
  const card = useCall('timeCards.get', { id }, { staleTime: Infinity });

  return (
    <Page
      title="Edit Time Card"
      subtitle="Track your work hours"
      backTo="/time"
      action={card.data?.is_editable && <VoidCard id={id} onVoided={leave} />}
    >
      <Loaded query={card} failure="Failed to load time card">
        {(found) => (found.is_editable ? <CardEditor card={found} onSaved={leave} /> : <TooOld />)}
      </Loaded>
    </Page>
  );
}

function CardEditor({ card, onSaved }: { card: TimeCard; onSaved: () => void }): ReactElement {
  const update = useAction('timeCards.update', {
    success: 'Time card updated successfully',
    failure: 'Failed to save time card',
    onSent: startTimePageReads,
    onDone: onSaved,
  });

  const {
    id,
    version,
    clock_in,
    clock_out,
    break_minutes,
    ticket_id,
    job_id,
    in_location,
    out_location,
  } = card;
  const initial: CardEntry = {
    times: { clock_in, clock_out, break_minutes },
    ticket_id,
    job_id,
    in_location,
    out_location,
    notes: card.notes ?? '',
  };
  return (
    <CardForm
      id={id}
      initial={initial}
      linkedTicket={card.ticket}
      zone={card.time_zone}
      submit="Update"
      isBusy={update.isBusy}
      onSubmit={(entry) => update.run({ id, version, changes: changedParts(initial, entry) })}
    />
  );
}

function TooOld(): ReactElement {
  useEffect(() => toasts.error(OUTSIDE_EDITABLE_RANGE), []);
  return <Navigate to="/time" replace />;
}
