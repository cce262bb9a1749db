import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { EMAIL_NOT_CONFIRMED, type Credentials } from '#shared/platform/accounts/calls.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { CenteredPage } from '#renderer/components/CenteredPage.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { AccountField, AccountForm } from '#renderer/features/platform/accounts/AccountForm.tsx';
import { ConnectPage } from '../devices/ConnectPage.tsx';
import { ConfirmAddress } from './ConfirmAddress.tsx';
import { DeviceNotices } from './DeviceNotices.tsx';
import { RecoveryPage } from './RecoveryPage.tsx';

export function LoginPage(): ReactElement {
  const layout = useLayout();
  const connection = useCall('connection.get', null).data;
  const [isConnecting, setIsConnecting] = useState(false);
  const [isRecovering, setIsRecovering] = useState(false);
  const [unconfirmed, setUnconfirmed] = useState<Credentials | null>(null);
  const signIn = useAction('session.signIn', {
    success: 'Welcome back!',
    failure: 'Failed to sign in',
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
      <AccountForm
        submit="Sign In"
        isBusy={signIn.isBusy}
        onSubmit={(read) => signIn.run({ email: read('email'), password: read('password') })}
      >
        <AccountField label="Email" name="email" type="email" autoComplete="username" />
        <AccountField
          label="Password"
          name="password"
          type="password"
          autoComplete="current-password"
        />
      </AccountForm>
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
