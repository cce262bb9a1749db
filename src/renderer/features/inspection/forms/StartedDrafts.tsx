import { DocumentEditRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { formAddress } from '#shared/inspection/forms/address.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { LinkRow } from '#renderer/components/Row.tsx';
import { layout } from '#renderer/components/layout.ts';

/** Forms that were begun and not submitted. Nothing, if there are none. */
export function StartedDrafts(): ReactNode {
  const drafts = useCallData('forms.drafts', null) ?? [];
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
