import { Button } from '@fluentui/react-components';
import { type ReactElement } from 'react';
import type { ListedDevice } from '#shared/people/devices/calls.ts';
import { shortId } from '#shared/people/devices/devices.ts';
import { displayName } from '#shared/platform/accounts/calls.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Details } from '#renderer/components/Details.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';

interface Props {
  device: ListedDevice;
  onClose: () => void;
}

export function DeviceDialog({ device, onClose }: Props): ReactElement {
  const { id } = device;
  const form = useCallForm('devices.name', {
    keepAs: `device ${id}`,
    values: { label: device.label },
    input: ({ label }) => ({ id, label }),
    success: 'Device saved',
    onClose,
  });
  const retire = useAction('devices.retire', {
    success: 'Device retired',
    failure: 'Failed to save the device',
    onDone: form.close,
  });

  return (
    <FormDialog
      form={form}
      title={device.name}
      submit="Save Device"
      action={device.is_in_use && <Button onClick={() => retire.run({ id })}>Retire</Button>}
    >
      <TextField
        label="Name"
        hint="What the board calls it, such as Truck 14 tablet."
        {...form.field('label')}
      />
      <Details
        items={[
          { label: 'User', value: displayName(device) },
          { label: 'Computer name', value: device.computer_name ?? 'Not reported' },
          { label: 'Device ID', value: shortId(device.device_id) },
        ]}
      />
      <p className={layout.muted}>
        {device.is_in_use
          ? 'Retire it if this user no longer has it. The board then stops waiting for it, until they use it again.'
          : 'The board does not wait for it, until this user uses it again.'}
      </p>
    </FormDialog>
  );
}
