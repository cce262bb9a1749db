import { Button, Field, Input, Select, Switch } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { ROLE_LABELS, type ManagedUser } from '#shared/platform/accounts/calls.ts';
import { roleSchema } from '#shared/platform/accounts/tables.ts';
import { changedParts } from '#shared/platform/changed-parts.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { NeedsConnection } from '#renderer/features/platform/sync/NeedsConnection.tsx';

export function EditUserDialog({
  user,
  onClose,
}: {
  user: ManagedUser;
  onClose: () => void;
}): ReactElement {
  const { id, role, is_active, suggested_employee_id: suggestion } = user;
  const initial = { quickbase_employee_id: user.quickbase_employee_id ?? '', role, is_active };
  const [edited, setEdited] = useState(initial);
  const update = useAction('users.update', {
    success: 'User updated successfully',
    failure: (cause) => `Failed to update user: ${cause}`,
    onDone: onClose,
  });

  return (
    <Modal
      title="Edit User"
      submit={{
        label: 'Save Changes',
        isDisabled: update.isBusy,
        onSubmit: () => update.run({ id, changes: changedParts(initial, edited) }),
      }}
      onClose={onClose}
    >
      <NeedsConnection what="Saving" />
      <Field label="Name">
        <Input readOnly appearance="filled-darker" value={user.full_name} />
      </Field>
      <Field label="Email">
        <Input readOnly appearance="filled-darker" value={user.email} />
      </Field>
      <Field label="QuickBase Employee ID" hint="Assignments with this ID go to this user.">
        <Input
          value={edited.quickbase_employee_id}
          onChange={(_event, { value }) => setEdited({ ...edited, quickbase_employee_id: value })}
        />
      </Field>
      {suggestion !== null && edited.quickbase_employee_id === '' && (
        <Notice
          tone="info"
          action={
            <Button onClick={() => setEdited({ ...edited, quickbase_employee_id: suggestion })}>
              Use {suggestion}
            </Button>
          }
        >
          An employee in QuickBase has this email. Check that the account is really theirs.
        </Notice>
      )}
      <Field label="Role">
        <Select
          value={edited.role}
          onChange={(_event, { value }) => setEdited({ ...edited, role: roleSchema.parse(value) })}
        >
          {Object.entries(ROLE_LABELS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
      <Switch
        label="Active: can see company data"
        checked={edited.is_active}
        onChange={(_event, { checked }) => setEdited({ ...edited, is_active: checked })}
      />
      {is_active && !edited.is_active && (
        <Notice tone="warning">
          Their devices send what work they hold, and then erase their records. That work waits for
          you under Held Work. Their unfinished tickets are listed as unassigned.
        </Notice>
      )}
    </Modal>
  );
}
