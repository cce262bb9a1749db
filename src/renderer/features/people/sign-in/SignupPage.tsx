import { useState, type ReactElement } from 'react';
import type { Credentials } from '#shared/platform/accounts/calls.ts';
import { CenteredPage } from '#renderer/components/CenteredPage.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { PageForm } from '#renderer/components/form/PageForm.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import {
  EmailField,
  NewPasswordField,
} from '#renderer/features/platform/accounts/AccountFields.tsx';
import { ConfirmAddress } from './ConfirmAddress.tsx';

export function SignupPage(): ReactElement {
  const [unconfirmed, setUnconfirmed] = useState<Credentials | null>(null);
  const form = useCallForm('session.signUp', {
    values: { full_name: '', email: '', password: '' },
    input: (values) => values,
    success: 'Account created successfully!',
    failureToast: 'Failed to create account',
    onDone: ({ needsConfirmation }, credentials) =>
      setUnconfirmed(needsConfirmation ? credentials : null),
  });

  return (
    <CenteredPage
      title="Create Account"
      subtitle="Use the email address that the office has for you"
    >
      {unconfirmed ? (
        <ConfirmAddress credentials={unconfirmed} />
      ) : (
        <PageForm form={form} submit="Sign Up">
          <TextField
            label="Full Name"
            autoComplete="name"
            autoCapitalize="words"
            required
            {...form.field('full_name')}
          />
          <EmailField {...form.field('email')} />
          <NewPasswordField label="Password" {...form.field('password')} />
        </PageForm>
      )}
      <LinkButton to="/login" appearance="subtle">
        Already have an account? Sign in
      </LinkButton>
    </CenteredPage>
  );
}
