import { type ReactElement } from 'react';
import type { Hoist } from '#shared/register/equipment/tables.ts';
import { describePart, nounOf } from '#shared/register/hooks-and-ropes/fittings.ts';
import type { Part } from '#shared/register/hooks-and-ropes/parts.ts';
import { componentsTable, type ComponentEntry } from '#shared/register/hooks-and-ropes/tables.ts';
import { ChoiceField, choicesFrom } from '#renderer/components/ChoiceButtons.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { PartFields, type PartValues } from './PartFields.tsx';

const MEDIA = choicesFrom({ rope: 'Wire rope', chain: 'Chain' });

interface Props {
  hoist: Hoist;
  /** The part that is being replaced. */
  part: Part;
  /** The ticket that the user is working on. */
  ticketId: string | null;
  /** Called with what was entered, once it is saved. */
  onFitted?: (entry: Partial<ComponentEntry>) => void;
  onClose: () => void;
}

export function FitComponentDialog({
  hoist,
  part,
  ticketId,
  onFitted,
  onClose,
}: Props): ReactElement {
  const { kind, unit } = part;
  const form = useCallForm<'components.fit', PartValues & Pick<Hoist, 'medium'>>('components.fit', {
    keepAs: `fit ${part.id}`,
    fromClock: ['fitted_on'],
    values: {
      ...componentsTable.blank,
      hoist_id: hoist.id,
      kind,
      unit: unit ?? 'in',
      fitted_on: useToday(),
      ticket_id: ticketId,
      medium: hoist.medium,
      is_confirmed: false,
    },
    input: ({ medium, is_confirmed, ...entry }, { newId }) => ({
      id: newId,
      entry,
      medium,
      is_confirmed,
    }),
    onClose,
    onDone(_output, { entry, medium = null }) {
      toasts.success(`New ${nounOf(kind, { medium })} recorded`);
      onFitted?.(entry);
    },
  });
  const { medium } = form.values;
  const old = describePart(part);

  return (
    <FormDialog
      form={form}
      title={`${hoist.name}: new ${nounOf(kind, { medium })}`}
      submit="Record Replacement"
      isWide
    >
      <Notice tone="info">
        This starts a new baseline. Earlier readings stay with the old {nounOf(kind, hoist)}
        {old && ` (${old})`}.
      </Notice>
      {kind === 'rope_or_chain' && (
        <ChoiceField
          aria-label="Rope or chain"
          choices={MEDIA}
          {...form.field('medium', () => ({ rope_diameter: null, chain_length: null }))}
          value={medium ?? 'rope'}
        />
      )}
      <PartFields form={form} medium={medium} hasDate />
    </FormDialog>
  );
}
