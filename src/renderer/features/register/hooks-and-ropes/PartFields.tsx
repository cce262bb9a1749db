import { Switch } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Hoist } from '#shared/register/equipment/tables.ts';
import { sizesOf } from '#shared/register/hooks-and-ropes/fittings.ts';
import { doubtAboutSizes } from '#shared/register/hooks-and-ropes/sizes.ts';
import { componentsTable, type ComponentEntry } from '#shared/register/hooks-and-ropes/tables.ts';
import { ChoiceButtons } from '#renderer/components/ChoiceButtons.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useDebounced } from '#renderer/components/use-debounced.ts';
import { EntryFields } from '#renderer/features/platform/crud/EntryFields.tsx';

const PAUSE_IN_TYPING_MS = 700;
const UNITS = [
  { value: 'in', label: 'Inches' },
  { value: 'mm', label: 'Millimeters' },
] as const;

interface Props {
  entry: ComponentEntry;
  medium: Hoist['medium'];
  hasDate: boolean;
  isConfirmed: boolean;
  onChange: (changes: Partial<ComponentEntry>) => void;
  onConfirm: (isConfirmed: boolean) => void;
}

/** What is asked about a hook, rope or chain. A size that looks like a slip is questioned. */
export function PartFields({
  entry,
  medium,
  hasDate,
  isConfirmed,
  onChange,
  onConfirm,
}: Props): ReactElement {
  const layout = useLayout();
  const doubt = useDebounced(doubtAboutSizes(entry, entry.unit ?? 'in'), PAUSE_IN_TYPING_MS);
  const fields = (names: string[]): ReactElement => (
    <EntryFields table={componentsTable} names={names} values={entry} onChange={onChange} />
  );
  return (
    <>
      {fields(['identifier', ...(hasDate ? ['fitted_on'] : [])])}
      <ChoiceButtons
        aria-label="Measured in"
        choices={[...UNITS]}
        value={entry.unit ?? 'in'}
        onChange={(unit) => onChange({ unit })}
      />
      {fields(sizesOf(entry.kind, { medium }))}
      <p className={layout.muted}>
        Give the maker's size, or measure the part while it is new. With none, its first reading is
        its baseline.
      </p>
      {doubt && (
        <Notice
          tone="warning"
          action={
            <Switch
              label="It is right"
              checked={isConfirmed}
              onChange={(_event, { checked }) => onConfirm(checked)}
            />
          }
        >
          {doubt}
        </Notice>
      )}
    </>
  );
}
