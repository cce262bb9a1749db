import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { formatMoney } from '#shared/platform/money.ts';
import { newId } from '#shared/platform/values.ts';
import type { QuoteFile } from '#shared/sales/quotes/calls.ts';
import { amountOfLine, headingOf, totalsOf } from '#shared/sales/quotes/lines.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { ChoiceButtons, type Choice } from '#renderer/components/ChoiceButtons.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useKeptState } from '#renderer/components/use-kept-state.ts';
import { useToday } from '#renderer/components/use-now.ts';

type Verdict = 'approved' | 'declined' | 'open';

const NO_PICKS: Record<string, Verdict> = {};

const CHOICES: Choice<Verdict>[] = [
  { value: 'approved', label: 'Approved', tone: 'success' },
  { value: 'declined', label: 'Declined', tone: 'warning' },
  { value: 'open', label: 'No answer yet' },
];

export function AnswerDialog({
  file,
  onClose,
}: {
  file: QuoteFile;
  onClose: () => void;
}): ReactElement {
  const layout = useLayout();
  const { quote, answers, overtaken } = file;
  const today = useToday();
  const [ticket_id] = useState(newId);
  const [typed, keep, forget] = useKeptState(`quote answer ${quote.id}`, {
    picks: NO_PICKS,
    answered_by: answers[0]?.answered_by ?? quote.attention ?? '',
    answered_on: today,
    po_number: '',
  });
  const change = (changes: Partial<typeof typed>): void => keep({ ...typed, ...changes });
  const stored = new Map(
    answers.map(
      ({ line_id, is_approved }) => [line_id, is_approved ? 'approved' : 'declined'] as const,
    ),
  );
  const verdictOf = (lineId: string): Verdict =>
    typed.picks[lineId] ?? stored.get(lineId) ?? 'open';
  const changed = quote.lines.filter(({ id }) => verdictOf(id) !== (stored.get(id) ?? 'open'));
  const approved = quote.lines.filter(({ id }) => verdictOf(id) === 'approved');
  const makesTicket = changed.some((line) => approved.includes(line));
  const approvable = quote.lines.filter(({ id }) => !overtaken.includes(id));

  function close(): void {
    forget();
    onClose();
  }
  const answer = useAction('quotes.answer', {
    success: makesTicket ? 'Answer recorded. Its repair ticket is in Dispatch.' : 'Answer recorded',
    failure: 'Failed to record the answer',
    onDone: close,
  });
  const verdicts = Object.fromEntries(changed.map((line) => [line.id, approved.includes(line)]));

  return (
    <Modal
      title="The Customer's Answer"
      isWide
      action={
        <Button
          onClick={() =>
            change({ picks: Object.fromEntries(approvable.map(({ id }) => [id, 'approved'])) })
          }
        >
          Approve All
        </Button>
      }
      submit={{
        label: 'Record',
        isDisabled: changed.length === 0,
        onSubmit: () => answer.run({ ...typed, id: quote.id, ticket_id, verdicts }),
      }}
      onClose={close}
    >
      {quote.lines.map((line, index) => (
        <div key={line.id} className={layout.tightStack}>
          <p className={layout.spread}>
            <span className={layout.strong}>
              {index + 1}. {headingOf(line)}
            </span>
            {formatMoney(amountOfLine(line))}
          </p>
          <ChoiceButtons
            aria-label={headingOf(line)}
            choices={CHOICES.filter(({ value }) => value !== 'open' || !stored.has(line.id))}
            value={verdictOf(line.id)}
            onChange={(verdict) => change({ picks: { ...typed.picks, [line.id]: verdict } })}
          />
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
        <TextField
          label="Answered By"
          value={typed.answered_by}
          onChange={(answered_by) => change({ answered_by })}
        />
        <TextField
          label="On"
          type="date"
          value={typed.answered_on}
          onChange={(answered_on) => change({ answered_on })}
        />
        <TextField
          label="Purchase Order"
          hint={file.needs_po ? 'This customer is not billed without one.' : undefined}
          value={typed.po_number}
          onChange={(po_number) => change({ po_number })}
        />
      </div>
    </Modal>
  );
}
