import type { ReactElement } from 'react';
import type { Credentials } from '#shared/platform/accounts/calls.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { AccountForm, CodeField } from '#renderer/features/platform/accounts/AccountForm.tsx';

export function ConfirmAddress({ credentials }: { credentials: Credentials }): ReactElement {
  const { email } = credentials;
  const resend = useAction('session.sendCode', {
    success: 'Check your email',
    failure: 'Failed to send the code',
  });
  const confirm = useAction('session.confirm', {
    success: 'Address confirmed',
    failure: 'Failed to sign in',
  });
  return (
    <AccountForm
      submit="Confirm"
      isBusy={confirm.isBusy}
      onSubmit={(read) => confirm.run({ ...credentials, code: read('code') })}
    >
      <Notice tone="info">To confirm your address, enter the code that was sent to {email}.</Notice>
      <CodeField onResend={() => resend.run({ email, purpose: 'confirmation' })} />
    </AccountForm>
  );
}
