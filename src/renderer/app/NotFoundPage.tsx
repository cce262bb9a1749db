import { useEffect, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { bridge } from '../bridge/client.ts';
import { CenteredPage } from '../components/CenteredPage.tsx';
import { LinkButton } from '../components/LinkButton.tsx';

export function NotFoundPage(): ReactElement {
  const { pathname } = useLocation();
  useEffect(
    () => void bridge.call('log.missingPage', { path: pathname.slice(0, 200) }),
    [pathname],
  );

  return (
    <CenteredPage title="404" subtitle="Oops! Page not found">
      <LinkButton to="/" appearance="primary">
        Return to Home
      </LinkButton>
    </CenteredPage>
  );
}
