import type { ReactElement } from 'react';
import type { Hoist } from '#shared/register/equipment/tables.ts';
import { sizesOf } from '#shared/register/hooks-and-ropes/fittings.ts';
import { doubtAboutSizes } from '#shared/register/hooks-and-ropes/sizes.ts';
import { componentsTable, type ComponentEntry } from '#shared/register/hooks-and-ropes/tables.ts';
import { ChoiceField, choicesFrom } from '#renderer/components/ChoiceButtons.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { SwitchField } from '#renderer/components/form/SwitchField.tsx';
import type { Form } from '#renderer/components/form/use-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { useDebounced } from '#renderer/components/use-debounced.ts';
import { EntryFields } from '#renderer/features/platform/crud/EntryFields.tsx';

const PAUSE_IN_TYPING_MS = 700;
const UNITS = choicesFrom({ in: 'Inches', mm: 'Millimeters' });

export type PartValues = ComponentEntry & { is_confirmed: boolean };

interface Props {
  form: Pick<Form<PartValues>, 'values' | 'field'>;
  medium: Hoist['medium'];
  hasDate: boolean;
}

/** The fields of a hook, rope or chain. A size that looks like a typo has to be confirmed. */
export function PartFields({ form, medium, hasDate }: Props): ReactElement {
  const { values } = form;
  const unit = values.unit ?? 'in';
  const doubt = useDebounced(doubtAboutSizes(values, unit), PAUSE_IN_TYPING_MS);
  const field = <Name extends keyof ComponentEntry>(name: Name) =>
    form.field(name, () => ({ is_confirmed: false }));
  const confirmation = form.field('is_confirmed');
  return (
    <>
      <EntryFields
        table={componentsTable}
        names={hasDate ? ['identifier', 'fitted_on'] : ['identifier']}
        field={field}
      />
      <ChoiceField aria-label="Measured in" choices={UNITS} {...field('unit')} value={unit} />
      <EntryFields table={componentsTable} names={sizesOf(values.kind, { medium })} field={field} />
      <p className={layout.muted}>
        Give the maker's size, or measure the part while it is new. With none, its first reading is
        its baseline.
      </p>
      {doubt && (
        <Notice
          tone="warning"
          action={
            <SwitchField
              label="It is right"
              {...confirmation}
              problem={confirmation.problem && 'Correct the size, or confirm it.'}
            />
          }
        >
          {doubt}
        </Notice>
      )}
    </>
  );
}
