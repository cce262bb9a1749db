import { useState, type ReactElement } from 'react';
import { describePart, nounOf } from '../../../shared/components/fittings.ts';
import type { Part } from '../../../shared/components/parts.ts';
import { componentsTable, type ComponentEntry } from '../../../shared/components/tables.ts';
import type { Hoist } from '../../../shared/equipment/tables.ts';
import { newId } from '../../../shared/values.ts';
import { useAction } from '../../bridge/use-action.ts';
import { ChoiceButtons } from '../../components/ChoiceButtons.tsx';
import { Modal } from '../../components/Modal.tsx';
import { Notice } from '../../components/Notice.tsx';
import { useKeptState } from '../../components/use-kept-state.ts';
import { useToday } from '../../components/use-now.ts';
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
