import { Button, Switch } from '@fluentui/react-components';
import { DeleteRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Bulletin } from '#shared/people/bulletins/calls.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { Actions } from '#renderer/components/table/Actions.tsx';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { TYPE_LABELS } from './bulletin-types.ts';

const COLUMNS: Column<Bulletin>[] = [
  { title: 'Message', value: 'message' },
  {
    title: 'Type',
    value: ({ type }) => TYPE_LABELS[type],
    cell: ({ type }, text) => <Tag tone={type}>{text}</Tag>,
  },
  { title: 'Created', kind: 'moment', value: 'created_at' },
  {
    title: 'Status',
    value: ({ is_active }) => (is_active ? 'Active' : 'Inactive'),
    cell: (bulletin) => <Controls bulletin={bulletin} />,
  },
];

export function BulletinTable({ bulletins }: { bulletins: Bulletin[] }): ReactElement {
  return (
    <DataTable label="Bulletins" columns={COLUMNS} rows={bulletins} search="Search bulletins" />
  );
}

function Controls({ bulletin: { id, version, is_active } }: { bulletin: Bulletin }): ReactElement {
  const toggle = useAction('bulletins.update', {
    success: is_active ? 'Bulletin deactivated' : 'Bulletin activated',
    failure: 'Error',
  });
  const remove = useAction('bulletins.delete', {
    success: 'Bulletin deleted successfully',
    failure: 'Error',
  });

  return (
    <Actions>
      <Switch
        label={is_active ? 'Active' : 'Inactive'}
        checked={is_active}
        onChange={() => toggle.run({ id, version, changes: { is_active: !is_active } })}
      />
      <ConfirmDialog
        trigger={<Button icon={<DeleteRegular />} aria-label="Delete" />}
        title="Delete Bulletin"
        confirm="Delete"
        onConfirm={() => remove.run({ id })}
      >
        Are you sure you want to delete this bulletin? This action cannot be undone.
      </ConfirmDialog>
    </Actions>
  );
}
