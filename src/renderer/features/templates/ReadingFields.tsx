import { Switch } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Baseline, DefinedQuestion } from '../../../shared/forms/definition.ts';
import { SelectField } from '../../components/SelectField.tsx';
import { TextField } from '../../components/TextField.tsx';
import { useLayout } from '../../components/layout.ts';

const BASELINES: Record<Baseline | 'none', string> = {
  none: 'None',
  hook_throat: "The hook's first throat",
  hook_saddle: "The hook's first saddle",
  rope_diameter: "The rope's first diameter",
  chain_length: "The chain's first length",
  capacity: 'The rated capacity',
};

const BOUNDS = {
  none: 'No limit',
  'max false': 'At most',
  'max true': 'Under',
  'min false': 'At least',
  'min true': 'Over',
};

interface Props {
  question: DefinedQuestion;
  change: (changes: Partial<DefinedQuestion>) => void;
}

export function ReadingFields({
  question: { unit = '', baseline, bounds = [] },
  change,
}: Props): ReactElement {
  const [limit, ...others] = bounds;
  function setBound(bound: string): void {
    const [side, failsAt] = bound.split(' ');
    const kept = {
      amount: limit?.amount ?? '',
      basis: limit?.basis ?? (baseline ? 'percent' : 'absolute'),
    };
    change({
      bounds:
        side === 'max' || side === 'min'
          ? [{ ...kept, side, fails_at: failsAt === 'true' }, ...others]
          : undefined,
    });
  }
  return (
    <div className={useLayout().fields}>
      <SelectField
        label="Compared with"
        options={BASELINES}
        value={baseline ?? 'none'}
        onChange={(chosen) =>
          change(chosen === 'none' ? { baseline: undefined } : { baseline: chosen, unit: 'in' })
        }
      />
      {baseline !== 'capacity' && (
        <TextField label="Unit" value={unit} onChange={(typed) => change({ unit: typed })} />
      )}
      <SelectField<string>
        label="It must be"
        options={BOUNDS}
        value={limit ? `${limit.side} ${limit.fails_at}` : 'none'}
        onChange={setBound}
      />
      {limit && (
        <TextField
          label="Limit"
          value={limit.amount}
          onChange={(amount) => change({ bounds: [{ ...limit, amount }, ...others] })}
        />
      )}
      {limit && (
        <Switch
          label="In percent of the baseline"
          checked={limit.basis === 'percent'}
          onChange={(_event, { checked }) =>
            change({ bounds: [{ ...limit, basis: checked ? 'percent' : 'absolute' }, ...others] })
          }
        />
      )}
    </div>
  );
}
