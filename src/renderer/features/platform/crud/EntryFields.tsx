import { Switch } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { labelsOf, type Field as DeclaredField } from '#shared/platform/schema/fields.ts';
import type { Table } from '#shared/platform/schema/table.ts';
import { SelectField } from '#renderer/components/SelectField.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useLayout } from '#renderer/components/layout.ts';

type Values = Record<string, unknown>;

interface Props {
  table: Table;
  names: readonly string[];
  values: Values;
  onChange: (changes: Values) => void;
}

/** The controls that a table's declaration asks for. Long texts get a row each. */
export function EntryFields({ table, names, values, onChange }: Props): ReactElement {
  const layout = useLayout();
  const controls = (isShown: (control: string) => boolean): ReactNode[] =>
    names.flatMap((name) => {
      const field = table.fields[name];
      if (!field?.control || !isShown(field.control)) return [];
      return (
        <EntryControl
          key={name}
          field={field}
          value={values[name]}
          onChange={(value) => onChange({ [name]: value })}
        />
      );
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
  field,
  value,
  onChange,
}: {
  field: DeclaredField;
  value: unknown;
  onChange: (value: unknown) => void;
}): ReactElement {
  const { label, control, spellings = {}, initial } = field;
  const text = typeof value === 'string' ? value : '';
  switch (control) {
    case 'switch':
      return (
        <Switch
          label={label}
          checked={value === true}
          onChange={(_event, { checked }) => onChange(checked)}
        />
      );
    case 'choice': {
      const options = { ...(initial === null && { '': 'Not known' }), ...labelsOf(spellings) };
      return (
        <SelectField<string>
          label={label}
          options={options}
          value={text}
          onChange={(chosen) => onChange(chosen || null)}
        />
      );
    }
    case 'whole number':
      // What is no number stays as typed, and saving says why.
      return (
        <TextField
          label={label}
          value={typeof value === 'number' ? String(value) : text}
          onChange={(typed) => onChange(/^\d{1,9}$/.test(typed) ? Number(typed) : typed)}
        />
      );
    case 'date':
      return (
        <TextField
          label={label}
          type="date"
          value={text}
          onChange={(date) => onChange(date || null)}
        />
      );
    default:
      return <TextField label={label} type={control} value={text} onChange={onChange} />;
  }
}
