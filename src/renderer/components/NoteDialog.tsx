import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { Modal } from './Modal.tsx';
import { TextField } from './TextField.tsx';
import { useLayout } from './layout.ts';
import { useKeptState } from './use-kept-state.ts';

interface Props {
  title: string;
  label: string;
  hint?: string;
  submit: string;
  /** A note that was begun outlasts Back under this name. */
  about: string;
  /** Notes that take one tap. */
  suggestions?: string[];
  onSubmit: (note: string, forget: () => void) => void;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks for one note. */
export function NoteDialog({
  title,
  label,
  hint,
  submit,
  about,
  suggestions = [],
  onSubmit,
  onClose,
  children,
}: Props): ReactElement {
  const layout = useLayout();
  const [note, setNote, forget] = useKeptState(about, '');
  return (
    <Modal
      title={title}
      submit={{ label: submit, onSubmit: () => onSubmit(note, forget) }}
      onClose={() => {
        forget();
        onClose();
      }}
    >
      {children}
      {suggestions.length > 0 && (
        <div className={layout.row}>
          {suggestions.map((suggestion) => (
            <Button key={suggestion} onClick={() => setNote(suggestion)}>
              {suggestion}
            </Button>
          ))}
        </div>
      )}
      <TextField label={label} type="multiline" hint={hint} value={note} onChange={setNote} />
    </Modal>
  );
}
