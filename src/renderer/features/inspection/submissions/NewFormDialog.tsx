import { type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { formAddress } from '#shared/inspection/forms/address.ts';
import { refuse } from '#shared/platform/errors.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { ListPicker } from '#renderer/components/SearchPicker.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { useForm } from '#renderer/components/form/use-form.ts';
import { JobPicker } from '#renderer/features/work/jobs/JobPicker.tsx';

const NEEDS_BOTH = 'Please select both a form template and a job';

export function NewFormDialog({ onClose }: { onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const templates = useCallData('forms.templates', null) ?? [];
  const form = useForm({
    keepAs: 'new form',
    values: { template_id: null as string | null, job_id: null as string | null },
    input: ({ template_id, job_id }) => ({
      template_id: template_id ?? refuse('template_id', NEEDS_BOTH),
      job_id: job_id ?? refuse('job_id', NEEDS_BOTH),
      ticket_id: null,
    }),
    onSubmit: (target) => navigate(formAddress(target)),
    onClose,
  });
  const choices = templates.map(({ id, name, version }) => ({
    value: id,
    label: `${name} (v${version})`,
  }));

  return (
    <FormDialog form={form} title="Create New Form Submission" submit="Continue to Form">
      <ListPicker
        label="Form Template"
        placeholder="Choose a form..."
        noMatch="No active form templates found"
        choices={choices}
        {...form.field('template_id')}
      />
      <JobPicker label="Job" placeholder="Choose a job..." {...form.field('job_id')} />
    </FormDialog>
  );
}
