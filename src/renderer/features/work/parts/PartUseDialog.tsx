import { Button, makeStyles } from '@fluentui/react-components';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { partLabel, partUsesTable, type Part, type PartUse } from '#shared/work/parts/tables.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useSteadyCall } from '#renderer/bridge/use-call.ts';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { layout } from '#renderer/components/layout.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { EntryDialog } from '#renderer/features/platform/crud/EntryDialog.tsx';

/** As many as fit above a touch keyboard. */
const MATCHES_SHOWN = 4;

const useStyles = makeStyles({ match: { justifyContent: 'flex-start', textAlign: 'left' } });

interface Props {
  ticketId: string;
  use: PartUse | null;
  onClose: () => void;
}

export function PartUseDialog({ ticketId, use, onClose }: Props): ReactElement {
  const remove = useAction('part_uses.update', {
    success: 'Part removed',
    failure: 'Failed to remove the part',
    onDone: onClose,
  });
  return (
    <EntryDialog
      table={partUsesTable}
      row={use}
      start={{ ticket_id: ticketId }}
      title={use ? 'Change the Part' : 'Add a Part'}
      action={
        use && (
          <ConfirmDialog
            trigger={<Button>Remove</Button>}
            title="Remove this part?"
            confirm="Remove the Part"
            onConfirm={() => remove.run({ ...use, changes: { is_void: true } })}
          >
            {use.description} comes off the ticket, and the customer is not charged for it.
          </ConfirmDialog>
        )
      }
      onClose={onClose}
    >
      {({ values: entry, change, field, fields }) => (
        <>
          <TextField
            label="Part"
            hint={
              entry.part_id === null
                ? 'Type its name or number, and tap a match. One that is not listed is saved as you write it.'
                : 'From the parts list.'
            }
            {...field('description', () => ({ part_id: null }))}
          />
          {entry.part_id === null && (
            <Matches
              search={entry.description}
              onPick={(part) => change({ part_id: part.id, description: partLabel(part) })}
              onNumber={(part_id) => change({ part_id })}
            />
          )}
          {fields('quantity')}
        </>
      )}
    </EntryDialog>
  );
}

interface MatchesProps {
  search: string;
  onPick: (part: Part) => void;
  /** Called when the typed text is the exact number of the only match. */
  onNumber: (partId: string) => void;
}

function Matches({ search, onPick, onNumber }: MatchesProps): ReactNode {
  const styles = useStyles();
  const query = useSteadyCall('parts.find', { search: search.slice(0, 200) });
  const parts = useFailureToast(query)?.items ?? [];
  const exact =
    parts.length === 1 &&
    parts.find(({ part_number }) => part_number.toUpperCase() === search.trim().toUpperCase());
  useEffect(() => {
    if (exact) onNumber(exact.id);
  }, [exact, onNumber]);
  if (parts.length === 0) return null;
  return (
    <div role="group" aria-label="Matching parts" className={layout.tightStack}>
      {parts.slice(0, MATCHES_SHOWN).map((part) => (
        <Button key={part.id} className={styles.match} onClick={() => onPick(part)}>
          {partLabel(part)}
        </Button>
      ))}
      {parts.length > MATCHES_SHOWN && <p className={layout.muted}>Type more to find others.</p>}
    </div>
  );
}
