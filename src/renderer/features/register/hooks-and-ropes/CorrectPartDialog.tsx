import { useState, type ReactElement } from 'react';
import type { Hoist } from '#shared/register/equipment/tables.ts';
import { nounOf } from '#shared/register/hooks-and-ropes/fittings.ts';
import type { Part } from '#shared/register/hooks-and-ropes/parts.ts';
import { componentsTable } from '#shared/register/hooks-and-ropes/tables.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { EntryFields } from '#renderer/features/platform/crud/EntryFields.tsx';
import { PartFields } from './PartFields.tsx';

interface Props {
  hoist: Hoist;
  part: Part;
  onClose: () => void;
}

export function CorrectPartDialog({ hoist, onClose, ...props }: Props): ReactElement {
  const [part] = useState(props.part);
  const isReplacement = part.number > 0 || part.fitted_on !== null;
  const noun = nounOf(part.kind, hoist);
  const form = useCallForm('components.correct', {
    keepAs: `correct ${part.id}`,
    values: { ...part, is_confirmed: false },
    input: ({ is_confirmed }, { changes }) => ({
      hoist_id: hoist.id,
      id: part.id,
      changes,
      is_confirmed,
    }),
    success: 'Correction saved',
    onClose,
  });

  return (
    <FormDialog form={form} title={`${hoist.name}: correct its ${noun}`} isWide>
      <Notice tone="info">
        Every reading of this {noun} is judged against what you enter. Signed forms do not change.
      </Notice>
      <PartFields form={form} medium={hoist.medium} hasDate={isReplacement} />
      {isReplacement && (
        <EntryFields table={componentsTable} names={['is_void']} field={form.field} />
      )}
    </FormDialog>
  );
}
