import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import type { CraneFile } from '../../../shared/cranes/calls.ts';
import { capacityInWords } from '../../../shared/equipment/identity.ts';
import { hoistsTable, type Hoist } from '../../../shared/equipment/tables.ts';
import { Details } from '../../components/Details.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Tag } from '../../components/Tag.tsx';
import { useLayout } from '../../components/layout.ts';
import { EntryDialog } from '../entries/EntryDialog.tsx';

type Task = { hoist: Hoist | null; replaces?: 'hook' | 'rope' };

const inInches = (size: string | null): string | null => size && `first measured at ${size} in`;

export function Hoists({ file: { crane, hoists } }: { file: CraneFile }): ReactElement {
  const layout = useLayout();
  const [task, setTask] = useState<Task | null>(null);
  const inOneLine = (...parts: (string | null)[]): string =>
    parts.filter(Boolean).join(', ') || 'Not yet recorded';

  return (
    <Panel
      heading="Hoists"
      action={<Button onClick={() => setTask({ hoist: null })}>Add a Hoist</Button>}
    >
      {hoists
        .filter(({ merged_into }) => merged_into === null)
        .map((hoist) => {
          const medium = hoist.medium === 'chain' ? 'Chain' : 'Rope';
          return (
            <div key={hoist.id} role="group" aria-label={hoist.name} className={layout.tightStack}>
              <div className={layout.row}>
                <h3>
                  {[hoist.name, capacityInWords(hoist.capacity, crane.capacity_unit)]
                    .filter(Boolean)
                    .join(', ')}
                </h3>
                {hoist.is_retired && <Tag>Removed</Tag>}
              </div>
              <Details
                items={[
                  { label: 'Hook', value: inOneLine(hoist.hook_id, inInches(hoist.hook_throat)) },
                  {
                    label: medium,
                    value: inOneLine(
                      hoist.rope_id,
                      inInches(hoist.medium === 'chain' ? hoist.chain_length : hoist.rope_diameter),
                    ),
                  },
                ]}
              />
              <div className={layout.row}>
                <Button onClick={() => setTask({ hoist })}>Edit</Button>
                <Button onClick={() => setTask({ hoist, replaces: 'hook' })}>New Hook</Button>
                <Button onClick={() => setTask({ hoist, replaces: 'rope' })}>New {medium}</Button>
              </div>
            </div>
          );
        })}
      {task && <HoistDialog {...task} craneId={crane.id} onClose={() => setTask(null)} />}
    </Panel>
  );
}

function startOf({ hoist, replaces }: Task, equipment_id: string): Partial<Hoist> {
  if (hoist === null) return { equipment_id };
  if (replaces === 'hook')
    return {
      hook_id: null,
      hook_throat: null,
      hook_saddle: null,
      hook_changes: hoist.hook_changes + 1,
    };
  return replaces === 'rope'
    ? {
        rope_id: null,
        rope_diameter: null,
        chain_length: null,
        rope_changes: hoist.rope_changes + 1,
      }
    : {};
}

function HoistDialog({
  craneId,
  onClose,
  ...task
}: Task & { craneId: string; onClose: () => void }): ReactElement {
  const { hoist, replaces } = task;
  const [start] = useState(() => startOf(task, craneId));
  const part = replaces === 'rope' && hoist?.medium === 'chain' ? 'chain' : replaces;
  return (
    <EntryDialog
      table={hoistsTable}
      row={hoist}
      start={start}
      title={part ? `${hoist?.name}: new ${part}` : (hoist?.name ?? 'Add a Hoist')}
      submit="Save Hoist"
      onClose={onClose}
    >
      {({ entry, fields }) => (
        <>
          {part ? (
            <Notice tone="info">
              This starts a new baseline. Earlier readings stay with the old {part}.
            </Notice>
          ) : (
            fields('name', 'capacity', 'medium')
          )}
          {replaces !== 'rope' && fields('hook_id', 'hook_throat', 'hook_saddle')}
          {replaces !== 'hook' &&
            fields('rope_id', entry.medium === 'chain' ? 'chain_length' : 'rope_diameter')}
          {hoist && !part && fields('is_retired')}
        </>
      )}
    </EntryDialog>
  );
}
