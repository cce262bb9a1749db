import type { ReactElement } from 'react';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { OfficePage } from '#renderer/components/Page.tsx';
import { NeedsConnection } from '#renderer/features/platform/sync/NeedsConnection.tsx';
import { ConnectionNotice, Questions } from './Questions.tsx';
import { SyncHistory, SyncNowButton } from './SyncHistory.tsx';

const LOGS_SHOWN = 20;

export function SyncPage(): ReactElement {
  return (
    <OfficePage
      title="QuickBase Sync"
      subtitle="It also runs by itself, on a schedule"
      action={
        <>
          <LinkButton to="/admin/quickbase">Tables and Fields</LinkButton>
          <SyncNowButton />
        </>
      }
    >
      <NeedsConnection what="Syncing" />
      <ConnectionNotice />
      <Questions />
      <SyncHistory limit={LOGS_SHOWN} />
    </OfficePage>
  );
}
