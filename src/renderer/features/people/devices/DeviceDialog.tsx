import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import type { ListedDevice } from '#shared/people/devices/calls.ts';
import { shortId } from '#shared/people/devices/devices.ts';
import { displayName } from '#shared/platform/accounts/calls.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Details } from '#renderer/components/Details.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useLayout } from '#renderer/components/layout.ts';

interface Props {
  device: ListedDevice;
  onClose: () => void;
}

export function DeviceDialog({ device, onClose }: Props): ReactElement {
  const layout = useLayout();
  const { id } = device;
  const [label, setLabel] = useState(device.label);
  const outcomes = { failure: 'Failed to save the device', onDone: onClose };
  const name = useAction('devices.name', { ...outcomes, success: 'Device saved' });
  const retire = useAction('devices.retire', { ...outcomes, success: 'Device retired' });

  return (
    <Modal
      title={device.name}
      submit={{ label: 'Save Device', onSubmit: () => name.run({ id, label }) }}
      action={device.is_in_use && <Button onClick={() => retire.run({ id })}>Retire</Button>}
      onClose={onClose}
    >
      <TextField
        label="Name"
        hint="What the board calls it, such as Truck 14 tablet."
        value={label}
        onChange={setLabel}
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
    </Modal>
  );
}
