import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { useCall } from '../bridge/use-call.ts';
import { useLoadUnsavedInput } from '../components/form/unsaved-input.ts';
import { DeactivatedPage } from '../features/office/offboarding/DeactivatedPage.tsx';
import { HistoryStrip } from '../features/platform/sync/OfficeHistory.tsx';
import { EmergencyBanner } from '../features/work/emergencies/EmergencyBanner.tsx';
import { BottomBar } from './BottomBar.tsx';
import { Header } from './Header.tsx';
import { OfficeBar } from './OfficeBar.tsx';

const useStyles = makeStyles({
  shell: {
    display: 'grid',
    gridTemplate: 'auto minmax(0, 1fr) auto / minmax(0, 1fr)',
    height: '100%',
    backgroundColor: tokens.colorNeutralBackground2,
  },
  // The padding keeps a focused field clear of the submit bar.
  main: { position: 'relative', overflowY: 'auto', scrollPadding: '16px 0 96px' },
});

export function Shell({ userId }: { userId: string }): ReactElement {
  const styles = useStyles();
  const { pathname, search } = useLocation();
  const hasInput = useLoadUnsavedInput(userId);
  const isOffice = pathname.startsWith('/admin');
  const hasLeft = Boolean(useCall('profile.get', null).data?.deactivated_at);
  return (
    <div className={styles.shell}>
      <div>
        <Header />
        {isOffice && !hasLeft && <OfficeBar />}
        {isOffice && !hasLeft && <HistoryStrip />}
        {!hasLeft && <EmergencyBanner />}
      </div>
      {/* The key makes each screen start scrolled to the top. */}
      <main key={pathname + search} className={styles.main}>
        {hasLeft ? <DeactivatedPage /> : hasInput && <Outlet />}
      </main>
      {!hasLeft && <BottomBar isOffice={isOffice} />}
    </div>
  );
}
