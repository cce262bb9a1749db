import { Button } from '@fluentui/react-components';
import { type ReactElement } from 'react';
import type { CallName, CallInput, CallOutput } from '#shared/contract.ts';
import { PageForm } from '#renderer/components/form/PageForm.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';

interface Props<Name extends CallName> {
  call: Name;
  input: (passphrase: string) => CallInput<Name>;
  hint: string;
  submit: string;
  onDone: (output: CallOutput<Name>) => void;
  onClose: () => void;
}

/** The passphrase is shown as it is typed, because a typo would lock the file for good. */
export function PassphraseForm<Name extends CallName>(props: Props<Name>): ReactElement {
  const { call, input, hint, submit, ...outcomes } = props;
  const form = useCallForm(call, {
    ...outcomes,
    values: { passphrase: '' },
    input: ({ passphrase }) => input(passphrase),
  });
  return (
    <PageForm form={form} submit={submit} actions={<Button onClick={form.close}>Cancel</Button>}>
      <TextField
        {...form.field('passphrase')}
        label="Passphrase"
        hint={hint}
        autoFocus
        autoComplete="off"
        spellCheck={false}
      />
    </PageForm>
  );
}
