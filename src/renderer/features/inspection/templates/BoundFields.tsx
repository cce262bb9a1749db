import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { DeleteRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Bound, DefinedQuestion } from '#shared/inspection/forms/definition.ts';
import { basisOf, exactBound } from '#shared/inspection/templates/exact-limits.ts';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { layout } from '#renderer/components/layout.ts';
import type { InList } from './ListButtons.tsx';

const SIDES = {
  max: { name: 'Upper limit', past: 'Only over it', reached: 'At it or over it', offset: 'over' },
  min: {
    name: 'Lower limit',
    past: 'Only under it',
    reached: 'At it or under it',
    offset: 'under',
  },
};

const useStyles = makeStyles({
  bound: {
    gap: '8px',
    paddingLeft: '12px',
    borderLeft: `3px solid ${tokens.colorNeutralStroke1}`,
  },
});

interface Props {
  question: DefinedQuestion;
  bound: Bound;
  /** A failure in a crane's inspection is a finding, with a recommendation. */
  isOfCrane: boolean;
  list: InList<Bound>;
}

export function BoundFields({ question, bound, isOfCrane, list }: Props): ReactElement {
  const { baseline, unit = '' } = question;
  const { name, past, reached, offset } = SIDES[bound.side];
  const basis = basisOf(bound, unit);
  const isUnclear = bound.amount !== '' && exactBound(bound, unit) === null;

  return (
    <div role="group" aria-label={name} className={mergeClasses(layout.stack, useStyles().bound)}>
      <div className={layout.spread}>
        <span className={layout.strong}>{name}</span>
        <Button
          appearance="subtle"
          icon={<DeleteRegular />}
          aria-label={`Remove this ${name.toLowerCase()}`}
          onClick={list.remove}
        />
      </div>
      <div className={layout.filters}>
        <TextField
          label="Limit"
          problem={isUnclear ? 'Write a number, such as 0.25, 1/4 or 105%.' : null}
          value={bound.amount}
          onChange={(amount) =>
            list.change({
              amount,
              basis: baseline ? basisOf({ ...bound, amount }, unit) : bound.basis,
            })
          }
        />
        {(baseline !== undefined || basis !== 'absolute') && (
          <SelectField
            label="Given as"
            options={{
              absolute: 'A fixed value',
              percent: '% of the baseline',
              offset: `An amount ${offset} the baseline`,
            }}
            value={basis}
            onChange={(chosen) =>
              list.change({ basis: chosen, amount: bound.amount.replace('%', '').trim() })
            }
          />
        )}
        <SelectField
          label="A reading fails"
          options={{ past, reached }}
          value={bound.fails_at ? 'reached' : 'past'}
          onChange={(chosen) => list.change({ fails_at: chosen === 'reached' })}
        />
      </div>
      {isOfCrane && (question.bounds ?? []).length > 1 && (
        <TextField
          label="Recommendation for this limit"
          hint="Leave it blank for the question's own."
          value={bound.recommendation ?? ''}
          onChange={(typed) => list.change({ recommendation: typed || undefined })}
        />
      )}
    </div>
  );
}
