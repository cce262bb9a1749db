import { useState, type ReactElement } from 'react';
import type { Credentials } from '#shared/platform/accounts/calls.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { CenteredPage } from '#renderer/components/CenteredPage.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import {
  AccountField,
  AccountForm,
  NewPasswordField,
} from '#renderer/features/platform/accounts/AccountForm.tsx';
import { ConfirmAddress } from './ConfirmAddress.tsx';

export function SignupPage(): ReactElement {
  const [unconfirmed, setUnconfirmed] = useState<Credentials | null>(null);
  const signUp = useAction('session.signUp', {
    success: 'Account created successfully!',
    failure: 'Failed to create account',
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
        <AccountForm
          submit="Sign Up"
          isBusy={signUp.isBusy}
          onSubmit={(read) =>
            signUp.run({
              full_name: read('name'),
              email: read('email'),
              password: read('password'),
            })
          }
        >
          <AccountField label="Full Name" name="name" autoComplete="name" autoCapitalize="words" />
          <AccountField label="Email" name="email" type="email" autoComplete="username" />
          <NewPasswordField label="Password" />
        </AccountForm>
      )}
      <LinkButton to="/login" appearance="subtle">
        Already have an account? Sign in
      </LinkButton>
    </CenteredPage>
  );
}
