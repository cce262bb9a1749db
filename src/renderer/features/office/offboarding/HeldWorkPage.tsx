import { Button } from '@fluentui/react-components';
import { CheckmarkCircleRegular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { HeldWork } from '#shared/office/offboarding/calls.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall, useCallData } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { OfficePage } from '#renderer/components/Page.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { layout } from '#renderer/components/layout.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { describeLoaded, LoadWork } from '#renderer/features/field/sync-center/LoadWork.tsx';
import { RecordDialog } from '#renderer/features/inspection/form-archive/RecordDialog.tsx';
import { NeedsConnection } from '#renderer/features/platform/sync/NeedsConnection.tsx';
import { HeldTable, LeftWorkRow } from './HeldItems.tsx';

function countWaiting({ cards, forms, left }: HeldWork): number {
  return (
    cards.length +
    left.filter(({ is_seen }) => !is_seen).length +
    forms.filter(({ is_declined }) => !is_declined).length
  );
}

export function HeldWorkNotice(): ReactNode {
  const held = useCallData('offboarding.heldWork', null);
  const count = held ? countWaiting(held) : 0;
  return (
    count > 0 && (
      <Notice tone="warning" action={<LinkButton to="/admin/held">Review</LinkButton>}>
        Held Work has {countOf(count, 'item')} from people who were deactivated or lost a role.
      </Notice>
    )
  );
}

export function HeldWorkPage(): ReactElement {
  const [openId, setOpenId] = useState<string | null>(null);

  return (
    <OfficePage
      title="Held Work"
      subtitle="It arrived after its sender was deactivated. It is not paid, or sent on, until you accept it"
    >
      <Loaded query={useCall('offboarding.heldWork', null)}>
        {(held) => {
          const declined = held.forms.filter(({ is_declined }) => is_declined);
          const leftRows = (isSeen: boolean): ReactElement[] =>
            held.left
              .filter(({ is_seen }) => is_seen === isSeen)
              .map((work) => <LeftWorkRow key={work.id} work={work} />);
          return (
            <>
              {countWaiting(held) === 0 && (
                <EmptyState icon={CheckmarkCircleRegular} title="Nothing is waiting" />
              )}
              <HeldTable
                label="Held work"
                rows={[...held.cards, ...held.forms.filter(({ is_declined }) => !is_declined)]}
                onOpen={setOpenId}
              />
              {leftRows(false).length > 0 && <h2 className={layout.heading}>Left Unfinished</h2>}
              {leftRows(false)}
              <BringIn />
              {declined.length > 0 && <h2 className={layout.heading}>Declined Forms</h2>}
              <HeldTable
                label="Declined forms"
                name="declined"
                rows={declined}
                onOpen={setOpenId}
              />
              {leftRows(true).length > 0 && <h2 className={layout.heading}>Seen</h2>}
              {leftRows(true)}
            </>
          );
        }}
      </Loaded>
      {openId !== null && <RecordDialog id={openId} onClose={() => setOpenId(null)} />}
    </OfficePage>
  );
}

function BringIn(): ReactElement {
  const here = useCallData('offboarding.onThisComputer', null) ?? [];
  const takeIn = useAction('offboarding.takeIn', {
    failure: 'Failed to take the work in',
    onDone: (counts) => toasts.success(describeLoaded(counts)),
  });
  return (
    <Panel heading="Work That Has Not Arrived">
      <p className={layout.muted}>
        A deactivated account can send for 30 days. After that, load the file that its user saved,
        or sign in on their device.
      </p>
      <NeedsConnection what="Bringing work in" />
      <LoadWork call="offboarding.loadWork">
        {here.map(({ id, name }) => (
          <Button key={id} disabledFocusable={takeIn.isBusy} onClick={() => takeIn.run({ id })}>
            Take In {name}'s Work from This Device
          </Button>
        ))}
      </LoadWork>
    </Panel>
  );
}
