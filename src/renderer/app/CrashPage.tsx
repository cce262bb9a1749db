import { useEffect, type ReactElement } from 'react';
import { useRouteError } from 'react-router-dom';
import { messageOf } from '#shared/platform/errors.ts';
import { writeLog } from '../bridge/client.ts';
import { CenteredPage } from '../components/CenteredPage.tsx';
import { LinkButton } from '../components/LinkButton.tsx';
import { Notice } from '../components/Notice.tsx';

export function CrashPage(): ReactElement {
  const error = useRouteError();
  useEffect(() => writeLog((error instanceof Error && error.stack) || messageOf(error)), [error]);

  return (
    <CenteredPage
      title="This screen failed"
      subtitle="Everything you saved is safe on this device."
    >
      <Notice tone="error">{messageOf(error)}</Notice>
      <LinkButton to="/" appearance="primary">
        Return to Home
      </LinkButton>
    </CenteredPage>
  );
}
