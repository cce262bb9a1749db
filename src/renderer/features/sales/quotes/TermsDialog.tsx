import type { ReactElement } from 'react';
import { changedParts } from '#shared/platform/changed-parts.ts';
import { plainRate } from '#shared/platform/money.ts';
import { quotesTable, type Quote } from '#shared/sales/quotes/tables.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useKeptState } from '#renderer/components/use-kept-state.ts';
import { EntryFields } from '#renderer/features/platform/crud/EntryFields.tsx';

export function TermsDialog({
  quote,
  onClose,
}: {
  quote: Quote;
  onClose: () => void;
}): ReactElement {
  const { id, title, attention, valid_until, terms } = quote;
  const saved = { title, attention, valid_until, terms, tax_rate: plainRate(quote.tax_rate) };
  const [edits, keep, forget] = useKeptState<Partial<typeof saved>>(`quote terms ${id}`, {});
  const typed = { ...saved, ...edits };
  function close(): void {
    forget();
    onClose();
  }
  const save = useAction('quotes.saveTerms', {
    failure: 'Failed to save the quote',
    onDone: close,
  });

  return (
    <Modal
      title="Quote Details"
      isWide
      submit={{
        label: 'Save',
        onSubmit: () => save.run({ id, changes: changedParts(saved, typed) }),
      }}
      onClose={close}
    >
      <EntryFields
        table={quotesTable}
        names={['title', 'attention', 'valid_until', 'terms']}
        values={typed}
        onChange={(changes) => keep({ ...edits, ...changes })}
      />
      <TextField
        label="Tax Rate, in Percent"
        value={typed.tax_rate}
        onChange={(tax_rate) => keep({ ...edits, tax_rate })}
      />
    </Modal>
  );
}
