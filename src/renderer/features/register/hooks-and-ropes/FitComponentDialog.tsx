import { useState, type ReactElement } from 'react';
import { newId } from '#shared/platform/values.ts';
import type { Hoist } from '#shared/register/equipment/tables.ts';
import { describePart, nounOf } from '#shared/register/hooks-and-ropes/fittings.ts';
import type { Part } from '#shared/register/hooks-and-ropes/parts.ts';
import { componentsTable, type ComponentEntry } from '#shared/register/hooks-and-ropes/tables.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { ChoiceButtons } from '#renderer/components/ChoiceButtons.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { useKeptState } from '#renderer/components/use-kept-state.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { PartFields } from './PartFields.tsx';

const MEDIA = [
  { value: 'rope', label: 'Wire rope' },
  { value: 'chain', label: 'Chain' },
] as const;

interface Props {
  hoist: Hoist;
  /** The one that comes off. */
  part: Part;
  /** The ticket that the user is working on. */
  ticketId: string | null;
  /** Called with what was entered, once it is saved. */
  onFitted?: (entry: ComponentEntry) => void;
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
  const today = useToday();
  const [first] = useState(() => {
    const known = {
      hoist_id: hoist.id,
      kind,
      unit: unit ?? 'in',
      fitted_on: today,
      ticket_id: ticketId,
    };
    const entry: ComponentEntry = { ...componentsTable.blank, ...known };
    return { id: newId(), entry, medium: hoist.medium, is_confirmed: false };
  });
  const [input, keep, forget] = useKeptState(`fit ${part.id}`, first);
  const { entry, medium, is_confirmed } = input;
  const noun = nounOf(kind, { medium });

  function close(): void {
    forget();
    onClose();
  }
  const fit = useAction('components.fit', {
    success: `New ${noun} recorded`,
    failure: `Failed to record the ${noun}`,
    onDone() {
      onFitted?.(entry);
      close();
    },
  });
  const old = describePart(part);

  return (
    <Modal
      title={`${hoist.name}: new ${noun}`}
      isWide
      submit={{ label: 'Record Replacement', onSubmit: () => fit.run(input) }}
      onClose={close}
    >
      <Notice tone="info">
        This starts a new baseline. Earlier readings stay with the old {nounOf(kind, hoist)}
        {old && ` (${old})`}.
      </Notice>
      {kind === 'rope_or_chain' && (
        <ChoiceButtons
          aria-label="Rope or chain"
          choices={[...MEDIA]}
          value={medium ?? 'rope'}
          onChange={(chosen) =>
            keep({
              ...input,
              medium: chosen,
              entry: { ...entry, rope_diameter: null, chain_length: null },
            })
          }
        />
      )}
      <PartFields
        entry={entry}
        medium={medium}
        hasDate
        isConfirmed={is_confirmed}
        onChange={(changes) =>
          keep({ ...input, entry: { ...entry, ...changes }, is_confirmed: false })
        }
        onConfirm={(isConfirmed) => keep({ ...input, is_confirmed: isConfirmed })}
      />
    </Modal>
  );
}
