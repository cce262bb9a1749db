import { Field } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { formAddress } from '#shared/inspection/forms/address.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { ListPicker } from '#renderer/components/SearchPicker.tsx';
import { toasts } from '#renderer/components/toasts.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { JobPicker } from '#renderer/features/work/jobs/JobPicker.tsx';

export function NewFormDialog({ onClose }: { onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const templates = useFailureToast(useCall('forms.templates', null)) ?? [];
  const [template_id, setTemplateId] = useState<string>();
  const [job_id, setJobId] = useState<string | null>(null);

  function start(): void {
    if (template_id === undefined || job_id === null)
      toasts.error('Please select both a form template and a job');
    else void navigate(formAddress({ template_id, job_id, ticket_id: null }));
  }

  return (
    <Modal
      title="Create New Form Submission"
      submit={{ label: 'Continue to Form', onSubmit: start }}
      onClose={onClose}
    >
      <Field label="Form Template">
        <ListPicker
          placeholder="Choose a form..."
          noMatch="No active form templates found"
          choices={templates.map(({ id, name, version }) => ({
            value: id,
            label: `${name} (v${version})`,
          }))}
          value={template_id}
          onChange={setTemplateId}
        />
      </Field>
      <Field label="Job">
        <JobPicker placeholder="Choose a job..." value={job_id} onChange={setJobId} />
      </Field>
    </Modal>
  );
}
