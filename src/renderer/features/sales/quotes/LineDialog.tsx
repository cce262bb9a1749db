import { Button } from '@fluentui/react-components';
import { type ReactElement } from 'react';
import { typedLineSchema, type Line } from '#shared/sales/quotes/lines.ts';
import type { Quote } from '#shared/sales/quotes/tables.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { asTyped, ChargesField } from './ChargesField.tsx';

interface Props {
  quote: Quote;
  /** Null for a new one. */
  line: Line | null;
  onClose: () => void;
}

/** The line as the user saw it, which another desk may have changed since. */
function asSeen(line: Line, originals: object): Line {
  return { ...line, ...typedLineSchema.partial().safeParse(originals).data };
}

export function LineDialog({ quote, line, onClose }: Props): ReactElement {
  const form = useCallForm('quotes.saveLine', {
    keepAs: `quote line ${quote.id} ${line?.id}`,
    version: quote.version,
    values: {
      title: line?.title ?? '',
      description: line?.description ?? null,
      work: line?.work ?? null,
      charges: line?.charges.map(asTyped) ?? [],
    },
    input: (values, { newId, originals }) => ({
      id: quote.id,
      line: { ...values, id: line?.id ?? newId },
      seen: line ? asSeen(line, originals) : undefined,
    }),
    onClose,
  });
  const remove = useAction('quotes.removeLine', {
    failure: 'Failed to save the quote',
    onDone: form.close,
  });

  return (
    <FormDialog
      form={form}
      title={line?.finding?.crane ?? (line ? 'Edit the Line' : 'New Line')}
      isWide
      action={
        line && (
          <Button onClick={() => remove.run({ id: quote.id, line_id: line.id })}>
            Remove the Line
          </Button>
        )
      }
    >
      <TextField label="Title" {...form.field('title')} />
      <ChargesField siteId={quote.site_id} problemAt={form.problemAt} {...form.field('charges')} />
      <TextField label="What Was Found" type="multiline" {...form.field('description')} />
      <TextField
        label="Recommended Work"
        type="multiline"
        hint="The technician reads this too, so leave prices out of it."
        {...form.field('work')}
      />
    </FormDialog>
  );
}
