import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { EMAIL_NOT_CONFIRMED, type Credentials } from '#shared/platform/accounts/calls.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { CenteredPage } from '#renderer/components/CenteredPage.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { PageForm } from '#renderer/components/form/PageForm.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { EmailField, PasswordField } from '#renderer/features/platform/accounts/AccountFields.tsx';
import { ConnectPage } from '../devices/ConnectPage.tsx';
import { ConfirmAddress } from './ConfirmAddress.tsx';
import { DeviceNotices } from './DeviceNotices.tsx';
import { RecoveryPage } from './RecoveryPage.tsx';

export function LoginPage(): ReactElement {
  const connection = useCall('connection.get', null).data;
  const [isConnecting, setIsConnecting] = useState(false);
  const [isRecovering, setIsRecovering] = useState(false);
  const [unconfirmed, setUnconfirmed] = useState<Credentials | null>(null);
  const form = useCallForm('session.signIn', {
    values: { email: '', password: '' },
    input: (credentials) => credentials,
    success: 'Welcome back!',
    failureToast: 'Failed to sign in',
    onFailure: (message, credentials) =>
      setUnconfirmed(message === EMAIL_NOT_CONFIRMED ? credentials : null),
  });

  if (isConnecting)
    return (
      <ConnectPage
        currentUrl={connection?.url ?? undefined}
        onLeave={() => setIsConnecting(false)}
      />
    );
  if (isRecovering) return <RecoveryPage onBack={() => setIsRecovering(false)} />;
  return (
    <CenteredPage
      title="Field Service Portal"
      subtitle="Sign in to access your tickets and time cards"
    >
      <DeviceNotices />
      <PageForm form={form} submit="Sign In">
        <EmailField {...form.field('email')} />
        <PasswordField {...form.field('password')} />
      </PageForm>
      {unconfirmed && <ConfirmAddress credentials={unconfirmed} />}
      <div className={layout.tightStack}>
        <Button appearance="subtle" onClick={() => setIsRecovering(true)}>
          Forgot your password?
        </Button>
        <LinkButton to="/signup" appearance="subtle">
          No account yet? Sign up
        </LinkButton>
        {connection?.isManaged === false && (
          <Button appearance="subtle" onClick={() => setIsConnecting(true)}>
            Change server
          </Button>
        )}
      </div>
    </CenteredPage>
  );
}
