import type { ReactElement } from 'react';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { AccountField, AccountForm } from '#renderer/features/platform/accounts/AccountForm.tsx';

/** Renews a sign-in that the server has ended, without leaving the screen. */
export function ReconnectForm(): ReactElement {
  const email = useCall('session.get', null).data?.user?.email ?? '';
  const signIn = useAction('session.signIn', {
    success: 'Welcome back!',
    failure: 'Failed to sign in',
  });
  return (
    <AccountForm
      submit="Sign In"
      isBusy={signIn.isBusy}
      onSubmit={(read) => signIn.run({ email, password: read('password') })}
    >
      <AccountField
        label="Password"
        hint={email}
        name="password"
        type="password"
        autoComplete="current-password"
      />
    </AccountForm>
  );
}
