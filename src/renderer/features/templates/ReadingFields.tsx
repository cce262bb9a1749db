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
  question: { unit = '', baseline, limit },
  change,
}: Props): ReactElement {
  function setBound(bound: string): void {
    const [side, failsAt] = bound.split(' ');
    const kept = {
      amount: limit?.amount ?? '',
      of_baseline: limit?.of_baseline ?? baseline !== undefined,
    };
    change({
      limit:
        side === 'max' || side === 'min'
          ? { ...kept, side, fails_at: failsAt === 'true' }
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
          onChange={(amount) => change({ limit: { ...limit, amount } })}
        />
      )}
      {limit && (
        <Switch
          label="In percent of the baseline"
          checked={limit.of_baseline}
          onChange={(_event, { checked }) => change({ limit: { ...limit, of_baseline: checked } })}
        />
      )}
    </div>
  );
}
