import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { newId } from '#shared/platform/values.ts';
import type { Line } from '#shared/sales/quotes/lines.ts';
import type { Quote } from '#shared/sales/quotes/tables.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useKeptState } from '#renderer/components/use-kept-state.ts';
import { asTyped, ChargesField } from './ChargesField.tsx';

interface Props {
  quote: Quote;
  /** Null for a new one. */
  line: Line | null;
  onClose: () => void;
}

export function LineDialog({ quote, line, onClose }: Props): ReactElement {
  const [first] = useState(() => ({
    id: line?.id ?? newId(),
    title: line?.title ?? '',
    description: line?.description ?? null,
    work: line?.work ?? null,
    charges: line?.charges.map(asTyped) ?? [],
  }));
  const [typed, keep, forget] = useKeptState(`quote line ${quote.id} ${line?.id}`, first);
  const change = (changes: Partial<typeof typed>): void => keep({ ...typed, ...changes });
  function close(): void {
    forget();
    onClose();
  }
  const outcomes = { failure: 'Failed to save the quote', onDone: close };
  const save = useAction('quotes.saveLine', outcomes);
  const remove = useAction('quotes.removeLine', outcomes);

  return (
    <Modal
      title={line?.finding?.crane ?? (line ? 'Edit the Line' : 'New Line')}
      isWide
      action={
        line && (
          <Button onClick={() => remove.run({ id: quote.id, line_id: line.id })}>
            Remove the Line
          </Button>
        )
      }
      submit={{ label: 'Save', onSubmit: () => save.run({ id: quote.id, line: typed }) }}
      onClose={close}
    >
      <TextField label="Title" value={typed.title} onChange={(title) => change({ title })} />
      <ChargesField
        siteId={quote.site_id}
        value={typed.charges}
        onChange={(charges) => change({ charges })}
      />
      <TextField
        label="What Was Found"
        type="multiline"
        value={typed.description}
        onChange={(description) => change({ description })}
      />
      <TextField
        label="Recommended Work"
        type="multiline"
        hint="The technician reads this too, so leave prices out of it."
        value={typed.work}
        onChange={(work) => change({ work })}
      />
    </Modal>
  );
}
