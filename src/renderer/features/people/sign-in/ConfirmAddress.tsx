import type { ReactElement } from 'react';
import type { Credentials } from '#shared/platform/accounts/calls.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { PageForm } from '#renderer/components/form/PageForm.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { CodeField } from '#renderer/features/platform/accounts/AccountFields.tsx';

export function ConfirmAddress({ credentials }: { credentials: Credentials }): ReactElement {
  const { email } = credentials;
  const resend = useAction('session.sendCode', {
    success: 'Check your email',
    failure: 'Failed to send the code',
  });
  const form = useCallForm('session.confirm', {
    values: { code: '' },
    input: ({ code }) => ({ ...credentials, code }),
    success: 'Address confirmed',
    failureToast: 'Failed to sign in',
  });
  return (
    <PageForm form={form} submit="Confirm">
      <Notice tone="info">To confirm your address, enter the code that was sent to {email}.</Notice>
      <CodeField
        {...form.field('code')}
        onResend={() => resend.run({ email, purpose: 'confirmation' })}
      />
    </PageForm>
  );
}
