import { Button } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons';
import { useState, type ReactNode } from 'react';
import { equipmentTable } from '#shared/register/equipment/tables.ts';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { EntryDialog } from '#renderer/features/platform/crud/EntryDialog.tsx';
import { useHasQuickBase } from '#renderer/features/platform/settings/use-has-quickbase.ts';

const TRUCK = { kind: 'truck' } as const;

/** Hidden when QuickBase is connected, because trucks then come from there. */
export function AddTruck(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  if (useHasQuickBase()) return null;
  return (
    <>
      <Button icon={<AddRegular />} onClick={() => setIsOpen(true)}>
        Add a Truck
      </Button>
      {isOpen && (
        <EntryDialog
          table={equipmentTable}
          row={null}
          start={TRUCK}
          title="Add a Truck"
          submit="Save Truck"
          onClose={() => setIsOpen(false)}
        >
          {({ field, fields }) => (
            <>
              <TextField label="Truck Number" {...field('unit_number')} />
              {fields('name', 'serial_number')}
            </>
          )}
        </EntryDialog>
      )}
    </>
  );
}
