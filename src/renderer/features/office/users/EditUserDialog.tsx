import { Button, Field, Input } from '@fluentui/react-components';
import { type ReactElement } from 'react';
import { ROLE_LABELS, type ManagedUser } from '#shared/platform/accounts/calls.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { SwitchField } from '#renderer/components/form/SwitchField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { NeedsConnection } from '#renderer/features/platform/sync/NeedsConnection.tsx';

interface Props {
  user: ManagedUser;
  onClose: () => void;
}

export function EditUserDialog({ user, onClose }: Props): ReactElement {
  const { id, role, is_active, suggested_employee_id: suggestion } = user;
  const form = useCallForm('users.update', {
    keepAs: `user ${id}`,
    values: { quickbase_employee_id: user.quickbase_employee_id ?? '', role, is_active },
    input: (_values, { changes }) => ({ id, changes }),
    success: 'User updated successfully',
    failureToast: (cause) => `Failed to update user: ${cause}`,
    onClose,
  });
  const employeeId = form.field('quickbase_employee_id');

  return (
    <FormDialog form={form} title="Edit User" submit="Save Changes">
      <NeedsConnection what="Saving" />
      <Field label="Name">
        <Input readOnly appearance="filled-darker" value={user.full_name} />
      </Field>
      <Field label="Email">
        <Input readOnly appearance="filled-darker" value={user.email} />
      </Field>
      <TextField
        label="QuickBase Employee ID"
        hint="Assignments with this ID go to this user."
        {...employeeId}
      />
      {suggestion !== null && employeeId.value === '' && (
        <Notice
          tone="info"
          action={<Button onClick={() => employeeId.onChange(suggestion)}>Use {suggestion}</Button>}
        >
          An employee in QuickBase has this email. Check that the account is really theirs.
        </Notice>
      )}
      <SelectField label="Role" options={ROLE_LABELS} {...form.field('role')} />
      <SwitchField label="Active: can see company data" {...form.field('is_active')} />
      {is_active && !form.values.is_active && (
        <Notice tone="warning">
          Their devices send any unsent work, and then erase their records. That work waits for you
          under Held Work. Their unfinished tickets are listed as unassigned. Today becomes their
          last day, and no later leave or holiday is paid. Another day can be set under Leave and
          Holidays.
        </Notice>
      )}
    </FormDialog>
  );
}
