import { Button, Field, Input } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { keepFocusInDialog } from '#renderer/components/keep-focus.ts';
import { useLayout } from '#renderer/components/layout.ts';

interface Props {
  hint: string;
  submit: string;
  isBusy: boolean;
  onSubmit: (passphrase: string) => void;
  onCancel: () => void;
}

/** It is shown as it is typed: a slip would seal the file for good. */
export function PassphraseForm({ hint, submit, isBusy, onSubmit, onCancel }: Props): ReactElement {
  const layout = useLayout();
  const [passphrase, setPassphrase] = useState('');
  return (
    <form
      className={layout.stack}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(passphrase);
      }}
    >
      <Field label="Passphrase" hint={hint}>
        <Input
          autoFocus
          autoComplete="off"
          spellCheck={false}
          value={passphrase}
          onChange={(_event, { value }) => setPassphrase(value)}
        />
      </Field>
      <div className={layout.row} onClickCapture={keepFocusInDialog}>
        <Button type="submit" appearance="primary" disabledFocusable={isBusy}>
          {submit}
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </form>
  );
}
