import { memo, type ReactElement } from 'react';
import type { SubmissionSummary } from '#shared/inspection/submissions/submission.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatDate, formatFullMoment } from '#shared/platform/wall-time.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { LinkRow } from '#renderer/components/Row.tsx';
import { layout } from '#renderer/components/layout.ts';
import { Whereabouts } from './Whereabouts.tsx';

interface Props {
  /** A submission made outside this app has no known unit or date. */
  submission: Omit<SubmissionSummary, 'unit' | 'form_date'> & Partial<SubmissionSummary>;
  to?: string;
}

export const SubmissionRow = memo(function SubmissionRow({
  submission,
  to = `/form-submissions?id=${submission.id}`,
}: Props): ReactElement {
  const { template_name, ticket, job_number, unit, form_date, submitted_at, hold_up } = submission;
  const subject = [unit, form_date && formatDate(form_date, 'EEE, MMM d')].filter(Boolean);
  return (
    <LinkRow to={to}>
      <div className={layout.row}>
        <h3>{template_name}</h3>
        <Whereabouts place={submission.whereabouts} />
      </div>
      {subject.length > 0 && <p className={layout.strong}>{subject.join(' · ')}</p>}
      <p>
        Job: {job_number ?? '-'}
        {ticket && ` · ${ticketLabel(ticket)}`}
      </p>
      <p className={layout.muted}>Submitted: {formatFullMoment(submitted_at, deviceZone())}</p>
      {hold_up && <p className={layout.muted}>{hold_up}</p>}
    </LinkRow>
  );
});
