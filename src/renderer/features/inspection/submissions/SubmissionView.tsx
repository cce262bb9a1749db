import type { ReactElement } from 'react';
import type { Submission } from '#shared/inspection/submissions/submission.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatDate, formatFullMoment } from '#shared/platform/wall-time.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Details } from '#renderer/components/Details.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { layout } from '#renderer/components/layout.ts';
import { DefectFacts } from '../defects/DefectFacts.tsx';
import { FormPdfButton } from '../pdf/PdfButtons.tsx';
import { UnitStatus } from '../tag-outs/UnitStatus.tsx';
import { AnswerSections } from './AnswerSections.tsx';
import { Whereabouts } from './Whereabouts.tsx';

const SUBTITLE = 'A submitted form cannot be changed';

export function SubmissionView({ id }: { id: string }): ReactElement {
  const submission = useCall('submissions.get', { id });
  return (
    <Page
      title={submission.data?.template_name ?? 'Submission'}
      subtitle={SUBTITLE}
      backTo="/form-submissions"
      action={submission.data && <FormPdfButton id={id} />}
    >
      <Loaded query={submission}>{(found) => <SubmissionContent submission={found} />}</Loaded>
    </Page>
  );
}

interface ContentProps {
  submission: Submission;
  /** Extra facts, shown before the submission's own. */
  facts?: { label: string; value: string }[];
}

export function SubmissionContent({ submission, facts = [] }: ContentProps): ReactElement {
  const { template, answers, user_id, ticket, job_number, submitted_at, hold_up } = submission;
  return (
    <>
      <Panel as="div">
        <div className={layout.row}>
          <Whereabouts place={submission.whereabouts} />
          <UnitStatus id={submission.equipment_id} />
        </div>
        {hold_up && <Notice tone="warning">{hold_up}</Notice>}
        <Details
          items={[
            ...facts,
            { label: 'Equipment', value: submission.unit ?? '-' },
            { label: 'Dated', value: formatDate(submission.form_date) },
            { label: 'Submitted', value: formatFullMoment(submitted_at, deviceZone()) },
            { label: 'Version', value: template.version },
            { label: 'Job', value: job_number ?? '-' },
            { label: 'Ticket', value: ticket ? ticketLabel(ticket) : '-' },
          ]}
        />
      </Panel>
      {submission.defects.length > 0 && (
        <Panel heading="Defects reported">
          {submission.defects.map((defect) => (
            <DefectFacts
              key={defect.id}
              defect={defect}
              showsWhatIsDue={template.kind === 'dvir'}
            />
          ))}
        </Panel>
      )}
      <AnswerSections template={template} answers={answers} ownerId={user_id} />
    </>
  );
}

export function OutsideSubmissionView({ recordId }: { recordId: number }): ReactElement {
  return (
    <Page title={`QuickBase Record ${recordId}`} subtitle={SUBTITLE} backTo="/form-submissions">
      <Loaded
        query={useCall(
          'quickbase.outsideAnswers',
          { record_id: recordId },
          { staleTime: Infinity },
        )}
      >
        {(answers) => (
          <Panel heading="Answers">
            <Details items={answers} />
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
