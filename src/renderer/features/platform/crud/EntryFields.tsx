import type { ReactElement, ReactNode } from 'react';
import { labelsOf, type Field as DeclaredField } from '#shared/platform/schema/fields.ts';
import type { Table } from '#shared/platform/schema/table.ts';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { SwitchField } from '#renderer/components/form/SwitchField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import type { Binding } from '#renderer/components/form/use-form.ts';
import { layout } from '#renderer/components/layout.ts';

interface Props<Name extends string> {
  table: Table;
  names: readonly Name[];
  /** A form's `field`. */
  field: (name: Name) => Omit<Binding<unknown>, 'onChange'> & { onChange: (value: never) => void };
}

/** The controls that a table's declaration asks for. Long texts get a row each. */
export function EntryFields<Name extends string>({
  table,
  names,
  field,
}: Props<Name>): ReactElement {
  const controls = (isShown: (control: string) => boolean): ReactNode[] =>
    names.flatMap((name) => {
      const declared = table.fields[name];
      if (!declared?.control || !isShown(declared.control)) return [];
      return <EntryControl key={name} declared={declared} {...(field(name) as Binding<unknown>)} />;
    });
  const short = controls((control) => control !== 'multiline' && control !== 'switch');

  return (
    <>
      {short.length > 0 && <div className={layout.fields}>{short}</div>}
      {controls((control) => control === 'multiline')}
      {controls((control) => control === 'switch')}
    </>
  );
}

function EntryControl({
  declared,
  ...binding
}: Binding<unknown> & { declared: DeclaredField }): ReactElement {
  const { label, control, spellings = {}, initial } = declared;
  const { value, onChange } = binding;
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  const props = { ...binding, label, value: text };
  const setOrClear = (typed: string): void => onChange(typed || null);
  switch (control) {
    case 'switch':
      return <SwitchField {...props} value={value === true} />;
    case 'choice': {
      const options = { ...(initial === null && { '': 'Not known' }), ...labelsOf(spellings) };
      return <SelectField<string> {...props} options={options} onChange={setOrClear} />;
    }
    case 'whole number':
      // Text that is not a number stays as typed, so that saving can say what is wrong with it.
      return (
        <TextField
          {...props}
          onChange={(typed) => onChange(/^\d{1,9}$/.test(typed) ? Number(typed) : typed)}
        />
      );
    case 'date':
      return <TextField {...props} type="date" onChange={setOrClear} />;
    default:
      return <TextField {...props} type={control} />;
  }
}
