import type { ReactNode } from 'react';
import { describePlace } from '#shared/office/import/sheet.ts';
import { labelsOf } from '#shared/platform/schema/fields.ts';
import { CAPACITY_UNITS } from '#shared/register/equipment/spellings.ts';
import { ChoiceButtons, choicesFrom } from '#renderer/components/ChoiceButtons.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import type { Choosing } from './choice-props.ts';

const UNITS = choicesFrom(labelsOf(CAPACITY_UNITS));

export function CapacityQuestion({
  preview: { bare_capacity },
  choices,
  onChange,
}: Choosing): ReactNode {
  if (bare_capacity === null) return null;
  return (
    <Panel heading="Capacity in Which Unit?">
      <p>
        The capacity "{bare_capacity.typed}" in {describePlace(bare_capacity)} has no unit. Unless
        you choose one, such capacities are imported without.
      </p>
      <ChoiceButtons
        aria-label="Capacity unit"
        choices={UNITS}
        value={choices.capacity_unit ?? undefined}
        onChange={(capacity_unit) => onChange({ capacity_unit })}
      />
    </Panel>
  );
}
