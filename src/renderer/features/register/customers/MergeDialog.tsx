import { Field } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { toasts } from '#renderer/components/toasts.ts';
import { CustomerPicker, SitePicker } from './RecordPicker.tsx';

const PICKERS = { customers: CustomerPicker, sites: SitePicker };
const WHAT_MOVES = {
  customers: 'Its sites go to the other customer.',
  sites: 'Its cranes, jobs and tickets go to the other site.',
};

interface Props {
  table: keyof typeof PICKERS;
  twin: { id: string; name: string };
  onClose: () => void;
}

export function MergeDialog({ table, twin, onClose }: Props): ReactElement {
  const [into, setInto] = useState<string | null>(null);
  const merge = useAction('customers.merge', {
    success: 'Merged',
    failure: 'Failed to merge',
    onDone: onClose,
  });
  const Picker = PICKERS[table];
  const submit = (): void =>
    into === null
      ? toasts.error('Choose the one that stays.')
      : merge.run({ table, id: twin.id, into });
  return (
    <Modal
      title={`Merge ${twin.name}`}
      submit={{ label: 'Merge for Good', onSubmit: submit }}
      onClose={onClose}
    >
      <Field label="The one that stays">
        <Picker value={into} besides={twin.id} onChange={setInto} />
      </Field>
      <Notice tone="warning">{WHAT_MOVES[table]} A merge cannot be undone.</Notice>
    </Modal>
  );
}
