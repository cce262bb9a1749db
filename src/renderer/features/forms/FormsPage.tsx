import { HistoryRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import type { StartedDraft } from '../../../shared/forms/calls.ts';
import { pickTemplate, type TemplateName } from '../../../shared/forms/template.ts';
import { jobLabel, ticketLabel, type JobName } from '../../../shared/tickets/ticket.ts';
import { useCall } from '../../bridge/use-call.ts';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Page } from '../../components/Page.tsx';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { OpenForm } from './OpenForm.tsx';
import { TemplateChooser } from './TemplateChooser.tsx';

const FAILURE = 'Failed to load form templates';

export function FormsPage(): ReactElement {
  // Each visit starts afresh, also one to the address that is already open.
  return <FormsVisit key={useLocation().key} />;
}

function FormsVisit(): ReactElement {
  const [parameters] = useSearchParams();
  const templates = useCall('forms.templates', null);
  const drafts = useCall('forms.drafts', null);
  const job = useCall('jobs.get', { id: parameters.get('job_id') ?? '' }, { staleTime: Infinity });

  const submissions = (
    <LinkButton to="/form-submissions" icon={<HistoryRegular />}>
      Submissions
    </LinkButton>
  );
  return (
    <Page title="JSA Safety Forms" subtitle="Job Safety Analysis" action={submissions}>
      <Loaded query={templates} failure={FAILURE}>
        {(active) =>
          !drafts.isPending && (
            <Loaded query={job} failure="Failed to load data">
              {(found) => <FormFlow templates={active} drafts={drafts.data ?? []} job={found} />}
            </Loaded>
          )
        }
      </Loaded>
    </Page>
  );
}

interface FlowProps {
  templates: TemplateName[];
  drafts: StartedDraft[];
  job: JobName | null;
}

/** Choose a template, fill it in, and back to the choice. */
function FormFlow({ templates, drafts, job }: FlowProps): ReactElement {
  const [parameters] = useSearchParams();
  const ticket_id = parameters.get('ticket_id') || null;
  const job_id = job?.id ?? null;
  const ticket = useFailureToast(useCall('tickets.get', { id: ticket_id ?? '' }));

  // Chosen once, so that a template retired meanwhile does not close a form that is being filled.
  const [templateId, setTemplateId] = useState(() => {
    const requested = parameters.get('template_id') || null;
    const isStarted = drafts.some((draft) => draft.template_id === requested);
    return isStarted ? requested : (pickTemplate(templates, requested)?.id ?? null);
  });

  return (
    <>
      {ticket && (
        <Notice tone="info" action={<LinkButton to="/tickets">Back to Tickets</LinkButton>}>
          For ticket {ticketLabel(ticket)}
        </Notice>
      )}
      {job && <Notice tone="info">For job {jobLabel(job)}</Notice>}
      {templateId === null ? (
        <TemplateChooser templates={templates} onChoose={setTemplateId} />
      ) : (
        <OpenForm
          target={{ template_id: templateId, ticket_id, job_id }}
          onLeave={() => setTemplateId(null)}
        />
      )}
    </>
  );
}
