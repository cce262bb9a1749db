import type { ReactElement } from 'react';
import type { Credentials } from '../../../shared/users/calls.ts';
import { useAction } from '../../bridge/use-action.ts';
import { AccountForm, CodeField } from '../../components/AccountForm.tsx';
import { Notice } from '../../components/Notice.tsx';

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
