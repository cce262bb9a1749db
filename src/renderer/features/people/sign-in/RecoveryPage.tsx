import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { useAction } from '#renderer/bridge/use-action.ts';
import { CenteredPage } from '#renderer/components/CenteredPage.tsx';
import {
  AccountField,
  AccountForm,
  CodeField,
  NewPasswordField,
} from '#renderer/features/platform/accounts/AccountForm.tsx';

export function RecoveryPage({ onBack }: { onBack: () => void }): ReactElement {
  const [email, setEmail] = useState('');
  const [hasCode, setHasCode] = useState(false);
  const sendCode = useAction('session.sendCode', {
    success: 'Check your email',
    failure: 'Failed to send the code',
    onDone: () => setHasCode(true),
  });
  const recover = useAction('session.recover', {
    success: 'Password changed. Welcome back!',
    failure: 'Failed to change the password',
  });
  const send = (): void => sendCode.run({ email, purpose: 'recovery' });

  return (
    <CenteredPage
      title="Reset Password"
      subtitle={
        hasCode
          ? `If ${email} has an account, a code is on its way there.`
          : 'We will email you a code. This takes a connection.'
      }
    >
      {hasCode ? (
        <AccountForm
          submit="Change Password"
          isBusy={recover.isBusy}
          onSubmit={(read) =>
            recover.run({ email, code: read('code'), password: read('password') })
          }
        >
          <CodeField onResend={send} />
          <NewPasswordField label="New Password" />
        </AccountForm>
      ) : (
        <AccountForm submit="Send Code" isBusy={sendCode.isBusy} onSubmit={send}>
          <AccountField
            label="Email"
            type="email"
            autoComplete="username"
            value={email}
            onChange={(_event, { value }) => setEmail(value)}
          />
        </AccountForm>
      )}
      <Button appearance="subtle" onClick={onBack}>
        Back to sign in
      </Button>
    </CenteredPage>
  );
}
