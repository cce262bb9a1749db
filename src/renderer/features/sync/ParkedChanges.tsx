import { Button } from '@fluentui/react-components';
import { Fragment, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { formAddress } from '../../../shared/forms/address.ts';
import type { ParkedChange } from '../../../shared/sync/calls.ts';
import { formatMoment } from '../../../shared/wall-time.ts';
import { useAction } from '../../bridge/use-action.ts';
import { useCall } from '../../bridge/use-call.ts';
import { Details } from '../../components/Details.tsx';
import { deviceZone } from '../../components/device-zone.ts';
import { keepFocusInDialog } from '../../components/keep-focus.ts';
import { useLayout } from '../../components/layout.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Panel } from '../../components/Panel.tsx';

interface Props {
  onLeave: () => void;
}

export function ParkedChanges({ onLeave }: Props): ReactElement {
  return (
    <Loaded query={useCall('sync.parked', null)} failure="Failed to load data">
      {(changes) =>
        changes.map((change) => <ParkedItem key={change.id} change={change} onLeave={onLeave} />)
      }
    </Loaded>
  );
}

function ParkedItem({ change, onLeave }: Props & { change: ParkedChange }): ReactElement {
  const layout = useLayout();
  const retry = useAction('sync.retry', { failure: 'Failed to retry the change' });
  const discard = useAction('sync.discard', { failure: 'Failed to discard the change' });
  const { id, editsAs } = change;
  const [isDiscarding, setIsDiscarding] = useState(false);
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
      {/* Asked in place: a second dialog would hand the focus to the page behind this one. */}
      {isDiscarding && (
        <Notice tone="error">
          Discard this change? It will be undone on this device, and the office will never receive
          it.
        </Notice>
      )}
      <div className={layout.row} onClickCapture={keepFocusInDialog}>
        {isDiscarding ? (
          <Fragment key="confirming">
            <Button autoFocus appearance="primary" onClick={() => setIsDiscarding(false)}>
              Keep This Change
            </Button>
            <Button onClick={() => discard.run({ id })}>Discard for Good</Button>
          </Fragment>
        ) : (
          <>
            <Button onClick={() => retry.run({ id })}>Retry</Button>
            {editsAs !== null && <Button onClick={edit}>Edit</Button>}
            <Button onClick={() => setIsDiscarding(true)}>Discard</Button>
          </>
        )}
      </div>
    </Panel>
  );
}
