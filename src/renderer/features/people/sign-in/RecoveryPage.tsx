import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { CenteredPage } from '#renderer/components/CenteredPage.tsx';
import { PageForm } from '#renderer/components/form/PageForm.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import {
  EmailField,
  CodeField,
  NewPasswordField,
} from '#renderer/features/platform/accounts/AccountFields.tsx';

export function RecoveryPage({ onBack }: { onBack: () => void }): ReactElement {
  const [sentTo, setSentTo] = useState<string | null>(null);
  const form = useCallForm('session.sendCode', {
    values: { email: '' },
    input: ({ email }) => ({ email, purpose: 'recovery' as const }),
    success: 'Check your email',
    failureToast: 'Failed to send the code',
    onDone: (_output, { email }) => setSentTo(email),
  });

  return (
    <CenteredPage
      title="Reset Password"
      subtitle={
        sentTo
          ? `If ${sentTo} has an account, a code is on its way there.`
          : 'We will email you a code. This needs a connection.'
      }
    >
      {sentTo ? (
        <NewPasswordForm email={sentTo} onResend={form.submit} />
      ) : (
        <PageForm form={form} submit="Send Code">
          <EmailField {...form.field('email')} />
        </PageForm>
      )}
      <Button appearance="subtle" onClick={onBack}>
        Back to sign in
      </Button>
    </CenteredPage>
  );
}

interface NewPasswordFormProps {
  email: string;
  onResend: () => void;
}

function NewPasswordForm({ email, onResend }: NewPasswordFormProps): ReactElement {
  const form = useCallForm('session.recover', {
    values: { code: '', password: '' },
    input: (values) => ({ ...values, email }),
    success: 'Password changed. Welcome back!',
  });
  return (
    <PageForm form={form} submit="Change Password">
      <CodeField {...form.field('code')} onResend={onResend} />
      <NewPasswordField label="New Password" {...form.field('password')} />
    </PageForm>
  );
}
