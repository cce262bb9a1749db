import type { ReactElement } from 'react';
import type { StatusMeaning, Words } from '#shared/office/quickbase/mapping.ts';
import { chosenField, wordsIn } from '#shared/office/quickbase/proposal.ts';
import { meaningOf, readStatus } from '#shared/office/quickbase/statuses.ts';
import type { Proposal } from '#shared/office/quickbase/survey.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { layout } from '#renderer/components/layout.ts';

const STATUSES = { open: 'Open', in_progress: 'In Progress', completed: 'Completed' };
const PRIORITIES = { high: 'High priority', medium: 'Medium priority', low: 'Low priority' };
const MEANINGS: Record<StatusMeaning, string> = {
  ...STATUSES,
  cancelled: 'Canceled: it leaves the tablets',
  held: 'Not for the tablets yet',
};

interface Props {
  proposal: Proposal;
  onChange: (words: Partial<Words>) => void;
}

export function WordsMatch({ proposal: { survey, choices }, onChange }: Props): ReactElement {
  const wordsOf = (name: string): string[] =>
    wordsIn(chosenField(survey, choices.tables, 'assignments', name));
  const others = wordsOf('status').filter(
    (word) => !Object.values(choices.statusLabels).includes(word),
  );

  return (
    <Panel heading="Statuses and Priorities">
      <p className={layout.muted}>What the app writes to an assignment.</p>
      <Written
        titles={STATUSES}
        theirs={wordsOf('status')}
        labels={choices.statusLabels}
        onChange={(statusLabels) => onChange({ statusLabels })}
      />
      {choices.tables.assignments.fields.priority !== null && (
        <Written
          titles={PRIORITIES}
          theirs={wordsOf('priority')}
          labels={choices.priorityLabels}
          onChange={(priorityLabels) => onChange({ priorityLabels })}
        />
      )}
      {others.length > 0 && <p className={layout.muted}>What your other statuses mean.</p>}
      <div className={layout.fields}>
        {others.map((word) => (
          <SelectField
            key={word}
            label={`"${word}" means`}
            options={MEANINGS}
            value={meaningOf(word, readStatus, choices) ?? 'held'}
            onChange={(meaning) =>
              onChange({ statusMeanings: { ...choices.statusMeanings, [word]: meaning } })
            }
          />
        ))}
      </div>
    </Panel>
  );
}

interface WrittenProps<Key extends string> {
  titles: Record<Key, string>;
  theirs: string[];
  labels: Record<Key, string>;
  onChange: (labels: Record<Key, string>) => void;
}

function Written<Key extends string>({
  titles,
  theirs,
  labels,
  onChange,
}: WrittenProps<Key>): ReactElement {
  return (
    <div className={layout.fields}>
      {(Object.keys(titles) as Key[]).map((key) => (
        <SelectField<string>
          key={key}
          label={`${titles[key]} is written as`}
          options={Object.fromEntries([labels[key], ...theirs].map((word) => [word, word]))}
          value={labels[key]}
          onChange={(word) => onChange({ ...labels, [key]: word })}
        />
      ))}
    </div>
  );
}
