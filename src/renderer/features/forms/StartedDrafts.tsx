import { DocumentEditRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { formAddress } from '../../../shared/forms/address.ts';
import { ticketLabel } from '../../../shared/tickets/ticket.ts';
import { formatMoment } from '../../../shared/wall-time.ts';
import { useCall } from '../../bridge/use-call.ts';
import { deviceZone } from '../../components/device-zone.ts';
import { useLayout } from '../../components/layout.ts';
import { LinkRow } from '../../components/Row.tsx';
import { useFailureToast } from '../../components/use-failure-toast.ts';

/** Forms that were begun and not submitted. Nothing, if there are none. */
export function StartedDrafts(): ReactNode {
  const layout = useLayout();
  const drafts = useFailureToast(useCall('forms.drafts', null)) ?? [];
  if (drafts.length === 0) return null;

  return (
    <>
      <h2 className={layout.heading}>Unfinished Forms</h2>
      {drafts.map((draft) => (
        <LinkRow key={draft.id} to={formAddress(draft)} icon={DocumentEditRegular}>
          <h3>{draft.template_name}</h3>
          {draft.ticket && <p>{ticketLabel(draft.ticket)}</p>}
          {draft.job_number && <p>Job: {draft.job_number}</p>}
          <p className={layout.muted}>Last changed {formatMoment(draft.edited_at, deviceZone())}</p>
        </LinkRow>
      ))}
    </>
  );
}
