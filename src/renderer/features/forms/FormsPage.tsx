import { HistoryRegular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import type { StartedDraft } from '../../../shared/forms/calls.ts';
import { pickTemplate, type TemplateName } from '../../../shared/forms/template.ts';
import { jobLabel, type JobName } from '../../../shared/jobs/job.ts';
import { ticketLabel } from '../../../shared/tickets/ticket.ts';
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

  if (templates.data && drafts.data && job.data !== undefined)
    return <FormFlow templates={templates.data} drafts={drafts.data} job={job.data} />;

  return (
    <FormsFrame>
      <Loaded query={templates} failure={FAILURE}>
        {() => (
          <Loaded<unknown> query={drafts.data ? job : drafts} failure="Failed to load form fields">
            {() => null}
          </Loaded>
        )}
      </Loaded>
    </FormsFrame>
  );
}

/** The chooser and a JSA share one heading. Any other form is headed by its own name. */
function FormsFrame({
  form,
  children,
}: {
  form?: TemplateName;
  children: ReactNode;
}): ReactElement {
  const heading =
    form === undefined || form.kind === 'jsa'
      ? { title: 'JSA Safety Forms', subtitle: 'Job Safety Analysis' }
      : { title: form.name, subtitle: 'Each answer is saved as you give it' };
  const submissions = (
    <LinkButton to="/form-submissions" icon={<HistoryRegular />}>
      Submissions
    </LinkButton>
  );
  return (
    <Page {...heading} action={submissions}>
      {children}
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
  // Not kept in the address, because a change of address would close the open form.
  const [ticket_id, setTicketId] = useState(parameters.get('ticket_id') || null);
  const job_id = job?.id ?? null;
  const ticket = useFailureToast(useCall('tickets.get', { id: ticket_id ?? '' }));

  // Chosen once, so that a template retired meanwhile does not close a form that is being filled.
  const [templateId, setTemplateId] = useState(() => {
    if (parameters.has('choose')) return null;
    const requested = parameters.get('template_id') || null;
    const isStarted = drafts.some(
      (draft) =>
        draft.template_id === requested && draft.ticket_id === ticket_id && draft.job_id === job_id,
    );
    return isStarted ? requested : (pickTemplate(templates, requested)?.id ?? null);
  });

  const [opened, setOpened] = useState<TemplateName>();
  const form = opened?.id === templateId ? opened : templates.find(({ id }) => id === templateId);

  return (
    <FormsFrame form={form}>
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
          isRetired={!templates.some(({ id }) => id === templateId)}
          onOpen={setOpened}
          onPutOnTicket={setTicketId}
          onLeave={() => setTemplateId(null)}
        />
      )}
    </FormsFrame>
  );
}
