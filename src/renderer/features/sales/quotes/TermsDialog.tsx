import type { ReactElement } from 'react';
import { plainRate } from '#shared/platform/money.ts';
import { quotesTable, type Quote } from '#shared/sales/quotes/tables.ts';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { EntryFields } from '#renderer/features/platform/crud/EntryFields.tsx';

interface Props {
  quote: Quote;
  onClose: () => void;
}

export function TermsDialog({ quote, onClose }: Props): ReactElement {
  const { id, title, attention, valid_until, terms } = quote;
  const form = useCallForm('quotes.saveTerms', {
    keepAs: `quote terms ${id}`,
    version: quote.version,
    values: { title, attention, valid_until, terms, tax_rate: plainRate(quote.tax_rate) },
    input: (_values, { changes }) => ({ id, changes }),
    onClose,
  });
  return (
    <FormDialog form={form} title="Quote Details" isWide>
      <EntryFields
        table={quotesTable}
        names={['title', 'attention', 'valid_until', 'terms']}
        field={form.field}
      />
      <TextField label="Tax Rate, in Percent" {...form.field('tax_rate')} />
    </FormDialog>
  );
}
