import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ParkedChange } from '#shared/field/sync-center/calls.ts';
import { formAddress } from '#shared/inspection/forms/address.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Details } from '#renderer/components/Details.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { DiscardChoice } from './DiscardChoice.tsx';

interface Props {
  onLeave: () => void;
}

export function ParkedChanges({ onLeave }: Props): ReactElement {
  return (
    <Loaded query={useCall('sync.parked', null)}>
      {(changes) =>
        changes.map((change) => <ParkedItem key={change.id} change={change} onLeave={onLeave} />)
      }
    </Loaded>
  );
}

function ParkedItem({ change, onLeave }: Props & { change: ParkedChange }): ReactElement {
  const retry = useAction('sync.retry', { failure: 'Failed to retry the change' });
  const discard = useAction('sync.discard', { failure: 'Failed to discard the change' });
  const { id, editsAs } = change;
  const navigate = useNavigate();

  function goTo(address: string): void {
    onLeave();
    void navigate(address);
  }
  const reopen = useAction('sync.reopenForm', {
    failure: 'Failed to load form fields',
    onDone: (target) => goTo(formAddress(target)),
  });
  const edit = (): void =>
    editsAs === 'card' ? goTo(`/time/edit/${change.row_id}`) : reopen.run({ id });

  return (
    <Panel as="article" heading={change.title}>
      <Notice tone="warning">{change.reason}</Notice>
      <Details
        items={[
          { label: 'Saved', value: formatMoment(change.edited_at, deviceZone()) },
          ...change.details,
        ]}
      />
      <DiscardChoice
        question="Discard this change? It will be undone on this device, and the office will never receive it."
        keep="Keep This Change"
        onDiscard={() => discard.run({ id })}
      >
        <Button onClick={() => retry.run({ id })}>Retry</Button>
        {editsAs !== null && <Button onClick={edit}>Edit</Button>}
      </DiscardChoice>
    </Panel>
  );
}
