import type { ReactElement } from 'react';
import { useCall } from '#renderer/bridge/use-call.ts';
import { PageForm } from '#renderer/components/form/PageForm.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { PasswordField } from '#renderer/features/platform/accounts/AccountFields.tsx';

/** Renews a sign-in that the server has ended, without leaving the screen. */
export function ReconnectForm(): ReactElement {
  const email = useCall('session.get', null).data?.user?.email ?? '';
  const form = useCallForm('session.signIn', {
    values: { password: '' },
    input: ({ password }) => ({ email, password }),
    success: 'Welcome back!',
    failureToast: 'Failed to sign in',
  });
  return (
    <PageForm form={form} submit="Sign In">
      <PasswordField {...form.field('password')} hint={email} />
    </PageForm>
  );
}
