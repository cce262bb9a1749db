import type { ReactElement } from 'react';
import type { Baseline, Bound } from '#shared/inspection/forms/definition.ts';
import { changesForUnit } from '#shared/inspection/templates/edits.ts';
import { SIZE_UNITS } from '#shared/inspection/templates/limit-problems.ts';
import type { ComponentKind } from '#shared/register/hooks-and-ropes/sizes.ts';
import { AddButton } from '#renderer/components/AddButton.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { layout } from '#renderer/components/layout.ts';
import { BoundFields } from './BoundFields.tsx';
import { placeIn } from './ListButtons.tsx';
import type { QuestionFields } from './question-fields.ts';

const BASELINES: Record<Baseline | 'none', string> = {
  none: 'No baseline',
  hook_throat: "The hook's original throat",
  hook_saddle: "The hook's original saddle",
  rope_diameter: "The rope's original diameter",
  chain_length: "The chain's original length",
  capacity: 'The rated capacity',
};

const COMPONENTS: Record<ComponentKind | 'none', string> = {
  none: 'The hoist or crane itself',
  hook: 'The hook',
  rope_or_chain: 'The rope or chain',
};

export function ReadingFields({
  question,
  isOfCrane,
  change,
}: QuestionFields & { isOfCrane: boolean }): ReactElement {
  const { unit = '', baseline, component, bounds = [] } = question;
  const setBounds = (changed: Bound[]): void => change({ bounds: changed });
  const add = (side: Bound['side']): void =>
    setBounds([
      ...bounds,
      { side, amount: '', basis: baseline ? 'percent' : 'absolute', fails_at: false },
    ]);
  function setBaseline(chosen: Baseline | 'none'): void {
    if (chosen === 'none') return change({ baseline: undefined });
    const sizeUnit = unit === 'mm' ? unit : 'in';
    change({
      baseline: chosen,
      component: undefined,
      unit: chosen === 'capacity' ? undefined : sizeUnit,
    });
  }

  return (
    <>
      <div className={layout.fields}>
        {(isOfCrane || baseline) && (
          <SelectField
            label="Compared with"
            options={BASELINES}
            value={baseline ?? 'none'}
            onChange={setBaseline}
          />
        )}
        {baseline === undefined && (
          <TextField
            label="Unit"
            hint="Such as in, mm or psi. Leave it blank for a count."
            value={unit}
            onChange={(typed) => change({ unit: typed })}
          />
        )}
        {baseline !== undefined && baseline !== 'capacity' && (
          <SelectField<string>
            label="Unit"
            options={SIZE_UNITS}
            value={unit}
            onChange={(chosen) => change(changesForUnit(question, chosen))}
          />
        )}
        {baseline === undefined && (isOfCrane || component) && (
          <SelectField
            label="Measured on"
            hint="A new hook, rope or chain starts a new history."
            options={COMPONENTS}
            value={component ?? 'none'}
            onChange={(chosen) => change({ component: chosen === 'none' ? undefined : chosen })}
          />
        )}
      </div>
      {bounds.map((bound, index) => (
        <BoundFields
          key={index}
          question={question}
          bound={bound}
          isOfCrane={isOfCrane}
          list={placeIn(bounds, index, setBounds)}
        />
      ))}
      <div className={layout.row}>
        <AddButton onClick={() => add('min')}>Add a Lower Limit</AddButton>
        <AddButton onClick={() => add('max')}>Add an Upper Limit</AddButton>
      </div>
    </>
  );
}
