import { memo, type ReactElement } from 'react';
import type { SubmissionSummary } from '../../../shared/forms/submission.ts';
import { ticketLabel } from '../../../shared/tickets/ticket.ts';
import { formatFullMoment } from '../../../shared/time/wall-time.ts';
import { deviceZone } from '../../components/device-zone.ts';
import { useLayout } from '../../components/layout.ts';
import { LinkRow } from '../../components/Row.tsx';
import { Whereabouts } from './Whereabouts.tsx';

interface Props {
  submission: SubmissionSummary;
  to?: string;
}

export const SubmissionRow = memo(function SubmissionRow({
  submission,
  to = `/form-submissions?id=${submission.id}`,
}: Props): ReactElement {
  const layout = useLayout();
  const { template_name, ticket, job_number, submitted_at, hold_up } = submission;
  return (
    <LinkRow to={to}>
      <div className={layout.row}>
        <h3>{template_name}</h3>
        <Whereabouts place={submission.whereabouts} />
      </div>
      <p>
        Job: {job_number ?? '-'}
        {ticket && ` · ${ticketLabel(ticket)}`}
      </p>
      <p className={layout.muted}>Submitted: {formatFullMoment(submitted_at, deviceZone())}</p>
      {hold_up && <p className={layout.muted}>{hold_up}</p>}
    </LinkRow>
  );
});
