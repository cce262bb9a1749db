import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { newId } from '#shared/platform/values.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { TagOutButton } from './TagOuts.tsx';

interface Props {
  craneId: string;
  craneName: string;
  /** The Safety findings, in words. */
  reason: string;
}

/** What can be decided about a Safety finding that is not repaired on the spot. */
export function DecisionButtons(props: Props): ReactElement {
  const [isRefusing, setIsRefusing] = useState(false);
  return (
    <div className={useLayout().row}>
      <TagOutButton {...props} />
      <TagOutButton {...props} level="restricted" reason="" />
      <Button onClick={() => setIsRefusing(true)}>Customer Refuses</Button>
      {isRefusing && <RefusalDialog {...props} onClose={() => setIsRefusing(false)} />}
    </div>
  );
}

function RefusalDialog({
  craneId,
  craneName,
  reason,
  onClose,
}: Props & { onClose: () => void }): ReactElement {
  const [id] = useState(newId);
  const [told, setTold] = useState('');
  const refuse = useAction('tagOuts.refuse', {
    success: 'Refusal recorded',
    failure: 'Failed to record the refusal',
    onDone: onClose,
  });
  return (
    <Modal
      title={`The customer keeps using ${craneName}`}
      submit={{
        label: 'Record the Refusal',
        onSubmit: () => refuse.run({ id, equipment_id: craneId, reason, told }),
      }}
      onClose={onClose}
    >
      <p>The report says not to use the crane, and who refused. The office sees it too.</p>
      <TextField label="Who refused" hint="Their name and title." value={told} onChange={setTold} />
    </Modal>
  );
}
