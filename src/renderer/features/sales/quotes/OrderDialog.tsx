import type { ReactElement } from 'react';
import type { QuoteFile } from '#shared/sales/quotes/calls.ts';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';

interface Props {
  answer: QuoteFile['answers'][number];
  onClose: () => void;
}

export function OrderDialog({ answer, onClose }: Props): ReactElement {
  const form = useCallForm('quotes.setOrder', {
    keepAs: `purchase order ${answer.ticket_id}`,
    values: { po_number: answer.po_number },
    input: ({ po_number }) => ({
      id: answer.quote_id,
      ticket_id: answer.ticket_id ?? '',
      po_number,
    }),
    success: 'Purchase order saved',
    onClose,
  });
  return (
    <FormDialog form={form} title={`Ticket #${answer.ticket_number}`}>
      <TextField
        label="Purchase Order"
        hint="It covers every line on that ticket."
        {...form.field('po_number')}
      />
    </FormDialog>
  );
}
