import { Field } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { newId } from '#shared/platform/values.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useKeptState } from '#renderer/components/use-kept-state.ts';
import { SitePicker } from '#renderer/features/register/customers/RecordPicker.tsx';

/** A ticket that a technician opens for themselves. The office and QuickBase get it like any other. */
export function CallOutDialog({
  today,
  onClose,
}: {
  today: string;
  onClose: () => void;
}): ReactElement {
  const [blank] = useState(() => ({
    id: newId(),
    title: '',
    description: '',
    site_name: '',
    site_id: null as string | null,
  }));
  const [typed, keep, forget] = useKeptState('call-out', blank);
  function close(): void {
    forget();
    onClose();
  }
  const open = useAction('tickets.callOut', {
    success: 'Ticket created',
    failure: 'Failed to save the ticket',
    onDone: close,
  });

  return (
    <Modal
      title="Call-out"
      submit={{ label: 'Open the Ticket', onSubmit: () => open.run({ ...typed, today }) }}
      onClose={close}
    >
      <TextField
        label="Title"
        value={typed.title}
        onChange={(title) => keep({ ...typed, title })}
      />
      <Field label="Registered Site">
        <SitePicker
          none="Not on this tablet"
          value={typed.site_id}
          onChange={(site_id) => keep({ ...typed, site_id })}
        />
      </Field>
      {typed.site_id === null && (
        <TextField
          label="Customer and place"
          value={typed.site_name}
          onChange={(site_name) => keep({ ...typed, site_name })}
        />
      )}
      <TextField
        label="Description"
        type="multiline"
        value={typed.description}
        onChange={(description) => keep({ ...typed, description })}
      />
    </Modal>
  );
}
