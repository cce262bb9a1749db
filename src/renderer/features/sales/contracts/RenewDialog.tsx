import { addYears, format, parseISO } from 'date-fns';
import type { ReactElement } from 'react';
import { shiftDate } from '#shared/platform/wall-time.ts';
import type { ListedContract } from '#shared/sales/contracts/calls.ts';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { useToday } from '#renderer/components/use-now.ts';

/** A year from the day after the contract ends, or from today if it has no last day. */
function nextTerm(
  old: ListedContract,
  today: string,
): { starts_on: string; ends_on: string | null } {
  const starts_on = old.ends_on === null ? today : shiftDate(old.ends_on, 1);
  const after = format(addYears(parseISO(starts_on), 1), 'yyyy-MM-dd');
  return { starts_on, ends_on: shiftDate(after, -1) };
}

interface Props {
  contract: ListedContract;
  onClose: () => void;
}

export function RenewDialog({ contract, onClose }: Props): ReactElement {
  const form = useCallForm('contracts.renew', {
    keepAs: `renew ${contract.id}`,
    values: { ...nextTerm(contract, useToday()), percent: '', po_number: contract.po_number },
    input: (values, { newId }) => ({ ...values, id: newId, renews: contract.id }),
    success: 'Contract renewed',
    onClose,
  });
  return (
    <FormDialog
      form={form}
      title={`Renew ${contract.name}, ${contract.customer}`}
      submit="Renew"
      isWide
    >
      <p>
        The new contract has the same schedules, and the old one ends on the day before it starts.
        Tickets that are already planned stay as they are.
      </p>
      <div className={layout.fields}>
        <TextField label="First Day" type="date" {...form.field('starts_on')} />
        <TextField label="Last Day" type="date" {...form.field('ends_on')} />
        <TextField label="Purchase Order" {...form.field('po_number')} />
      </div>
      <TextField
        label="Raise Prices By, in Percent"
        hint="This raises the contract's own prices. Whatever it has no price for follows the customer's or the price list."
        {...form.field('percent')}
      />
    </FormDialog>
  );
}
