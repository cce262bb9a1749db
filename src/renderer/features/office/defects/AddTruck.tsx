import { AddRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { equipmentTable } from '#shared/register/equipment/tables.ts';
import { DialogButton } from '#renderer/components/DialogButton.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { EntryDialog } from '#renderer/features/platform/crud/EntryDialog.tsx';
import { useHasQuickBase } from '#renderer/features/platform/settings/use-has-quickbase.ts';

const TRUCK = { kind: 'truck' } as const;

/** Hidden when QuickBase is connected, because trucks then come from there. */
export function AddTruck(): ReactNode {
  if (useHasQuickBase()) return null;
  return (
    <DialogButton label="Add a Truck" icon={<AddRegular />}>
      {(onClose) => (
        <EntryDialog
          table={equipmentTable}
          row={null}
          start={TRUCK}
          title="Add a Truck"
          submit="Save Truck"
          onClose={onClose}
        >
          {({ field, fields }) => (
            <>
              <TextField label="Truck Number" {...field('unit_number')} />
              {fields('name', 'serial_number')}
            </>
          )}
        </EntryDialog>
      )}
    </DialogButton>
  );
}
