import { startOfMinute } from 'date-fns';
import { useState, type ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import type { CardEntry } from '../../../shared/time/calls.ts';
import { newId } from '../../../shared/values.ts';
import { useAction } from '../../bridge/use-action.ts';
import { useCall } from '../../bridge/use-call.ts';
import { deviceZone } from '../../components/device-zone.ts';
import { Page } from '../../components/Page.tsx';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { CardForm } from './CardForm.tsx';
import { ClockedIn } from './ClockedIn.tsx';
import { startTimePageReads } from './time-page-reads.ts';

export function NewCardPage(): ReactElement {
  const navigate = useNavigate();
  const ticketId = useSearchParams()[0].get('ticket_id') || null;
  const [id] = useState(newId);
  const [initial] = useState<CardEntry>(() => ({
    times: { clock_in: startOfMinute(new Date()).toISOString(), clock_out: null, break_minutes: 0 },
    ticket_id: ticketId,
    job_id: null,
    in_location: null,
    out_location: null,
    notes: '',
  }));

  const toTimePage = (): void => void navigate('/time', { replace: true, flushSync: true });
  const current = useFailureToast(useCall('timeCards.current', null));
  const create = useAction('timeCards.create', {
    success: 'Time card saved successfully',
    failure: 'Failed to save time card',
    onSent: startTimePageReads,
    onDone: toTimePage,
  });
  const zone = deviceZone();

  return (
    <Page title="Add Time Card" subtitle="Track your work hours" backTo="/time">
      {current && current.id !== id && (
        // Clocking out of this very ticket is all that the user came for.
        <ClockedIn
          card={current}
          onClockedOut={current.ticket_id === ticketId ? toTimePage : undefined}
        />
      )}
      <CardForm
        id={id}
        initial={initial}
        zone={zone}
        submit="Save"
        isBusy={create.isBusy}
        onSubmit={(entry) => create.run({ ...entry, id, time_zone: zone })}
      />
    </Page>
  );
}
