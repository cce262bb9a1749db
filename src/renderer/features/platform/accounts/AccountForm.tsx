import { Button, Field, Input, type InputProps } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { MIN_PASSWORD_LENGTH } from '#shared/platform/accounts/calls.ts';
import { useLayout } from '#renderer/components/layout.ts';

interface FormProps {
  submit: string;
  isBusy: boolean;
  /** `read` gives what was typed into the field with that name. */
  onSubmit: (read: (name: string) => string) => void;
  children: ReactNode;
}

export function AccountForm({ submit, isBusy, onSubmit, children }: FormProps): ReactElement {
  const layout = useLayout();
  return (
    <form
      className={layout.stack}
      onSubmit={(event) => {
        event.preventDefault();
        const typed = new FormData(event.currentTarget);
        onSubmit((name) => typed.get(name) as string);
      }}
    >
      {children}
      <Button type="submit" appearance="primary" size="large" disabledFocusable={isBusy}>
        {submit}
      </Button>
    </form>
  );
}

interface FieldProps extends InputProps {
  label: string;
  hint?: string;
}

export function AccountField({ label, hint, ...input }: FieldProps): ReactElement {
  return (
    <Field label={label} hint={hint}>
      <Input required {...input} />
    </Field>
  );
}

export function NewPasswordField({ label }: { label: string }): ReactElement {
  return (
    <AccountField
      label={label}
      hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
      name="password"
      type="password"
      autoComplete="new-password"
    />
  );
}

export function CodeField({ onResend }: { onResend: () => void }): ReactElement {
  return (
    <Field label="Code">
      <div className={useLayout().inputRow}>
        <Input required name="code" inputMode="numeric" autoComplete="one-time-code" />
        <Button onClick={onResend}>Send Again</Button>
      </div>
    </Field>
  );
}
