import { useState, type ReactElement, type ReactNode } from 'react';
import type { CallName } from '#shared/contract.ts';
import type { EditedTable } from '#shared/platform/crud/calls.ts';
import type { Entry } from '#shared/platform/schema/table.ts';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import type { Form } from '#renderer/components/form/use-form.ts';
import { EntryFields } from './EntryFields.tsx';

interface Editor<Values> extends Form<Values> {
  /** The declared controls of these fields. */
  fields: (...names: (keyof Values & string)[]) => ReactElement;
}

interface Props<Of extends EditedTable> {
  table: Of;
  /** Null for a new one. */
  row: (Entry<Of> & { id: string; version: number }) | null;
  /** What a new row starts with. */
  start?: Partial<Entry<Of>>;
  /** The key for unsaved input, where `start` can differ from one day to the next. */
  keepAs?: string;
  title: string;
  submit?: string;
  /** In place of the table's generic create. */
  create?: CallName;
  action?: ReactNode;
  onSaved?: (id: string) => void;
  onClose: () => void;
  children: (editor: Editor<Entry<Of>>) => ReactNode;
}

/** The form dialog that creates or edits a row of a declared table. */
export function EntryDialog<Of extends EditedTable & { blank: object }>(
  props: Props<Of>,
): ReactElement {
  const { table, start, title, submit, action, onSaved, onClose, children } = props;
  const { noun } = table.editing;
  // A sync must not change the fields while the user is looking at them.
  const [row] = useState(props.row);
  const name = row ? `${table.name}.update` : (props.create ?? `${table.name}.create`);
  const form: Form<Entry<Of>> = useCallForm(name as CallName, {
    keepAs: `${table.name} ${row?.id ?? props.keepAs ?? JSON.stringify(start ?? {})}`,
    values: (row ?? { ...table.blank, ...start }) as Entry<Of>,
    version: row?.version,
    input: (entry, { newId, version, changes }) =>
      row ? { id: row.id, version, changes } : { id: newId, entry },
    success: `${noun.charAt(0).toUpperCase()}${noun.slice(1)} saved`,
    onClose,
    onDone: () => onSaved?.(row?.id ?? form.newId),
  });

  return (
    <FormDialog form={form} title={title} submit={submit} action={action} isWide>
      {children({
        ...form,
        fields: (...names) => <EntryFields table={table} names={names} field={form.field} />,
      })}
    </FormDialog>
  );
}
