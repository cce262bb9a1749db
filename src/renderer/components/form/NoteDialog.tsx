import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import type { CallName, CallInput } from '#shared/contract.ts';
import { useLayout } from '../layout.ts';
import { FormDialog } from './FormDialog.tsx';
import { TextField } from './TextField.tsx';
import { type CallFormOptions, useCallForm } from './use-call-form.ts';

interface Props<Name extends CallName> extends Pick<
  CallFormOptions<Name, object>,
  'keepAs' | 'success' | 'failureToast' | 'onClose' | 'onDone'
> {
  call: Name;
  /** The note's name in the call's input. */
  name: keyof CallInput<Name> & string;
  input: (note: string, newId: string) => CallInput<Name>;
  title: string;
  label: string;
  hint?: string;
  submit: string;
  /** Notes that take one tap. */
  suggestions?: string[];
  children?: ReactNode;
}

/** A form dialog whose only field is a note. */
export function NoteDialog<Name extends CallName>(props: Props<Name>): ReactElement {
  const { call, name, input, title, label, hint, submit, suggestions, children, ...options } =
    props;
  const layout = useLayout();
  const form = useCallForm(call, {
    ...options,
    values: { note: '' },
    input: ({ note }, { newId }) => input(note, newId),
  });
  return (
    <FormDialog form={form} title={title} submit={submit}>
      {children}
      {suggestions && (
        <div className={layout.row}>
          {suggestions.map((note) => (
            <Button key={note} onClick={() => form.change({ note })}>
              {note}
            </Button>
          ))}
        </div>
      )}
      <TextField label={label} hint={hint} type="multiline" {...form.fieldAs('note', name)} />
    </FormDialog>
  );
}
