import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { MIN_PASSWORD_LENGTH } from '#shared/platform/accounts/calls.ts';
import { TextField, type TextFieldProps } from '#renderer/components/form/TextField.tsx';
import type { Binding } from '#renderer/components/form/use-form.ts';

export function EmailField(field: Binding<string>): ReactElement {
  return <TextField {...field} label="Email" type="email" autoComplete="username" required />;
}

export function PasswordField(field: Binding<string> & Partial<TextFieldProps>): ReactElement {
  return (
    <TextField
      label="Password"
      type="password"
      autoComplete="current-password"
      required
      {...field}
    />
  );
}

export function NewPasswordField(field: Binding<string> & { label: string }): ReactElement {
  const hint = `At least ${MIN_PASSWORD_LENGTH} characters.`;
  return <PasswordField {...field} hint={hint} autoComplete="new-password" />;
}

export function CodeField({
  onResend,
  ...field
}: Binding<string> & { onResend: () => void }): ReactElement {
  return (
    <TextField
      {...field}
      label="Code"
      inputMode="numeric"
      autoComplete="one-time-code"
      required
      action={<Button onClick={onResend}>Send Again</Button>}
    />
  );
}
