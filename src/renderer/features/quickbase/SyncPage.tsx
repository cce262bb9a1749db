import type { ReactElement } from 'react';
import { Page } from '../../components/Page.tsx';
import { NeedsConnection } from '../sync/NeedsConnection.tsx';
import { SyncHistory, SyncNowButton } from './SyncHistory.tsx';

const LOGS_SHOWN = 20;

export function SyncPage(): ReactElement {
  return (
    <Page
      title="QuickBase Sync"
      subtitle="It also runs by itself, on a schedule"
      width="wide"
      backTo="/admin"
      action={<SyncNowButton />}
    >
      <NeedsConnection what="Syncing" />
      <SyncHistory limit={LOGS_SHOWN} />
    </Page>
  );
}
