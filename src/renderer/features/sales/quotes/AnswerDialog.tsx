import { Button } from '@fluentui/react-components';
import { type ReactElement } from 'react';
import { formatMoney } from '#shared/platform/money.ts';
import { whyNotAnswerable } from '#shared/sales/quotes/answers.ts';
import type { QuoteFile } from '#shared/sales/quotes/calls.ts';
import { amountOfLine, headingOf, totalsOf } from '#shared/sales/quotes/lines.ts';
import { ChoiceButtons, type Choice } from '#renderer/components/ChoiceButtons.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { useToday } from '#renderer/components/use-now.ts';

type Verdict = 'approved' | 'declined' | 'open';

const NO_PICKS: Record<string, Verdict> = {};

const CHOICES: Choice<Verdict>[] = [
  { value: 'approved', label: 'Approved', tone: 'success' },
  { value: 'declined', label: 'Declined', tone: 'warning' },
  { value: 'open', label: 'No answer yet' },
];

interface Props {
  file: QuoteFile;
  onClose: () => void;
}

export function AnswerDialog({ file, onClose }: Props): ReactElement {
  const { quote, answers } = file;
  const stored = new Map(
    answers.map(
      ({ line_id, is_approved }) => [line_id, is_approved ? 'approved' : 'declined'] as const,
    ),
  );
  /** By line id, whether it is approved, for the lines whose answer is new. */
  function newVerdicts(picks: Record<string, Verdict>): Record<string, boolean> {
    const changed = quote.lines.filter(
      ({ id }) => (picks[id] ?? 'open') !== 'open' && picks[id] !== stored.get(id),
    );
    return Object.fromEntries(changed.map(({ id }) => [id, picks[id] === 'approved']));
  }
  const form = useCallForm('quotes.answer', {
    keepAs: `quote answer ${quote.id}`,
    fromClock: ['answered_on'],
    values: {
      picks: NO_PICKS,
      answered_by: answers[0]?.answered_by ?? quote.attention ?? '',
      answered_on: useToday(),
      po_number: file.latest_order ?? '',
    },
    input: ({ picks, ...answer }, { newId }) => ({
      ...answer,
      id: quote.id,
      ticket_id: newId,
      verdicts: newVerdicts(picks),
    }),
    onClose,
    onDone(_output, { verdicts }) {
      const madeTicket = Object.values(verdicts).includes(true);
      toasts.success(
        madeTicket ? 'Answer recorded. Its repair ticket is in Dispatch.' : 'Answer recorded',
      );
    },
  });
  const { picks } = form.values;
  const verdictOf = (lineId: string): Verdict => picks[lineId] ?? stored.get(lineId) ?? 'open';
  const approved = quote.lines.filter(({ id }) => verdictOf(id) === 'approved');

  function approveAll(): void {
    const approvable = quote.lines.filter((line) => whyNotAnswerable(file, line, true) === null);
    form.change({ picks: Object.fromEntries(approvable.map(({ id }) => [id, 'approved'])) });
  }

  return (
    <FormDialog
      form={form}
      title="The Customer's Answer"
      submit="Record"
      isWide
      isDisabled={Object.keys(newVerdicts(picks)).length === 0}
      action={<Button onClick={approveAll}>Approve All</Button>}
    >
      {quote.lines.map((line, index) => (
        <div key={line.id} className={layout.tightStack}>
          <p className={layout.spread}>
            <span className={layout.strong}>
              {index + 1}. {headingOf(line)}
            </span>
            {formatMoney(amountOfLine(line))}
          </p>
          {whyNotAnswerable(file, line, false) === null ? (
            <ChoiceButtons
              aria-label={headingOf(line)}
              choices={CHOICES.filter(({ value }) => value !== 'open' || !stored.has(line.id))}
              value={verdictOf(line.id)}
              onChange={(verdict) => form.change({ picks: { ...picks, [line.id]: verdict } })}
            />
          ) : (
            <p className={layout.muted}>{whyNotAnswerable(file, line, false)}</p>
          )}
          {line.finding?.severity === 'safety' && verdictOf(line.id) === 'declined' && (
            <Notice tone="warning">
              This safety finding stays open, with who declined it and when.
            </Notice>
          )}
          {stored.get(line.id) === 'approved' && verdictOf(line.id) === 'declined' && (
            <Notice tone="error">
              {answers.find(({ line_id }) => line_id === line.id)?.is_completed
                ? 'This repair has been done. Declining it means that it is not billed, or is credited if it has been.'
                : 'It will not be billed. Its repair ticket stays, so tell the technician.'}
            </Notice>
          )}
        </div>
      ))}
      <p className={layout.strong}>
        Approved, with its tax: {formatMoney(totalsOf(approved, quote.tax_rate).total)}
      </p>
      <div className={layout.fields}>
        <TextField label="Answered By" {...form.field('answered_by')} />
        <TextField label="On" type="date" {...form.field('answered_on')} />
        <TextField
          label="Purchase Order"
          hint={file.needs_po ? 'This customer is not billed without one.' : undefined}
          {...form.field('po_number')}
        />
      </div>
    </FormDialog>
  );
}
