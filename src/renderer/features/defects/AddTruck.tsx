import { Button } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons';
import { useState, type ReactNode } from 'react';
import { equipmentTable } from '../../../shared/equipment/tables.ts';
import { TextField } from '../../components/TextField.tsx';
import { useHasQuickBase } from '../../components/use-has-quickbase.ts';
import { EntryDialog } from '../entries/EntryDialog.tsx';

const TRUCK = { kind: 'truck' } as const;

/** Where there is a QuickBase, trucks come from there. */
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
          {({ entry, change, fields }) => (
            <>
              <TextField
                label="Truck Number"
                value={entry.unit_number}
                onChange={(unit_number) => change({ unit_number })}
              />
              {fields('name', 'serial_number')}
            </>
          )}
        </EntryDialog>
      )}
    </>
  );
}
