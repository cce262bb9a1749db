import { useState, type ReactElement } from 'react';
import { changedParts } from '#shared/platform/changed-parts.ts';
import type { Hoist } from '#shared/register/equipment/tables.ts';
import { nounOf } from '#shared/register/hooks-and-ropes/fittings.ts';
import type { Part } from '#shared/register/hooks-and-ropes/parts.ts';
import { componentsTable, type ComponentEntry } from '#shared/register/hooks-and-ropes/tables.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { useKeptState } from '#renderer/components/use-kept-state.ts';
import { EntryFields } from '#renderer/features/platform/crud/EntryFields.tsx';
import { PartFields } from './PartFields.tsx';

const UNCHANGED: { typed: Partial<ComponentEntry>; is_confirmed: boolean } = {
  typed: {},
  is_confirmed: false,
};

interface Props {
  hoist: Hoist;
  part: Part;
  onClose: () => void;
}

export function CorrectPartDialog({ hoist, onClose, ...props }: Props): ReactElement {
  const [part] = useState(props.part);
  const [{ typed, is_confirmed }, keep, forget] = useKeptState(`correct ${part.id}`, UNCHANGED);
  const entry = { ...part, ...typed };
  const isReplacement = part.number > 0 || part.fitted_on !== null;
  const noun = nounOf(part.kind, hoist);
  const change = (more: Partial<ComponentEntry>): void =>
    keep({ typed: { ...typed, ...more }, is_confirmed: false });

  function close(): void {
    forget();
    onClose();
  }
  const correct = useAction('components.correct', {
    success: 'Correction saved',
    failure: `Failed to save the ${noun}`,
    onDone: close,
  });
  const input = {
    hoist_id: hoist.id,
    id: part.id,
    changes: changedParts<ComponentEntry>(part, entry),
    is_confirmed,
  };

  return (
    <Modal
      title={`${hoist.name}: correct its ${noun}`}
      isWide
      submit={{ label: 'Save', onSubmit: () => correct.run(input) }}
      onClose={close}
    >
      <Notice tone="info">
        Every reading of this {noun} is judged against what you enter. Signed forms do not change.
      </Notice>
      <PartFields
        entry={entry}
        medium={hoist.medium}
        hasDate={isReplacement}
        isConfirmed={is_confirmed}
        onChange={change}
        onConfirm={(isConfirmed) => keep({ typed, is_confirmed: isConfirmed })}
      />
      {isReplacement && (
        <EntryFields table={componentsTable} names={['is_void']} values={entry} onChange={change} />
      )}
    </Modal>
  );
}
