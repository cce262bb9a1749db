import { useState, type ReactElement, type ReactNode } from 'react';
import type { CallName } from '#shared/contract.ts';
import { changedParts } from '#shared/platform/changed-parts.ts';
import type { EditedTable } from '#shared/platform/crud/calls.ts';
import type { Entry } from '#shared/platform/schema/table.ts';
import { newId } from '#shared/platform/values.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { useKeptState } from '#renderer/components/use-kept-state.ts';
import { EntryFields } from './EntryFields.tsx';

interface Editor<Values> {
  id: string;
  entry: Values;
  change: (changes: Partial<Values>) => void;
  /** The declared controls of these fields. */
  fields: (...names: (keyof Values & string)[]) => ReactElement;
}

interface Props<Of extends EditedTable> {
  table: Of;
  /** Null for a new one. */
  row: (Entry<Of> & { id: string; version: number }) | null;
  /** What a new one starts with, or what an edit does. */
  start?: Partial<Entry<Of>>;
  title: string;
  submit?: string;
  /** In place of the table's generic create. */
  create?: CallName;
  action?: ReactNode;
  onSaved?: (id: string) => void;
  onClose: () => void;
  children: (editor: Editor<Entry<Of>>) => ReactNode;
}

/** Makes or edits a row of a declared table. What is typed outlasts Back. */
export function EntryDialog<Of extends EditedTable & { blank: object }>(
  props: Props<Of>,
): ReactElement {
  const { table, start, title, submit = 'Save', action, onSaved, onClose, children } = props;
  const { noun } = table.editing;
  // The edit is merged against the version that the user saw.
  const [row] = useState(props.row);
  const [first] = useState(() => ({ id: row?.id ?? newId(), changes: start ?? {} }));
  const [{ id, changes }, keep, forget] = useKeptState(
    `${table.name} ${row?.id} ${JSON.stringify(start)}`,
    first,
  );
  const entry = { ...(row ?? table.blank), ...changes } as Entry<Of>;
  const change = (more: Partial<Entry<Of>>): void => keep({ id, changes: { ...changes, ...more } });

  function close(): void {
    forget();
    onClose();
  }
  const name = (
    row ? `${table.name}.update` : (props.create ?? `${table.name}.create`)
  ) as CallName;
  const save = useAction(name, {
    success: `${noun.charAt(0).toUpperCase()}${noun.slice(1)} saved`,
    failure: `Failed to save the ${noun}`,
    onDone() {
      close();
      onSaved?.(id);
    },
  });
  const input = row
    ? { id, version: row.version, changes: changedParts<Entry<Of>>(row, entry) }
    : { id, entry };
  const fields: Editor<Entry<Of>>['fields'] = (...names) => (
    <EntryFields
      table={table}
      names={names}
      values={entry as Record<string, unknown>}
      onChange={(more) => change(more as Partial<Entry<Of>>)}
    />
  );

  return (
    <Modal
      title={title}
      isWide
      action={action}
      submit={{ label: submit, onSubmit: () => save.run(input) }}
      onClose={close}
    >
      {children({ id, entry, change, fields })}
    </Modal>
  );
}
