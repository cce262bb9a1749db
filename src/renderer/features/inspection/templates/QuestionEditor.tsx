import { Switch } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import {
  SEVERITY_LABELS,
  type DefinedQuestion,
  type Definition,
} from '#shared/inspection/forms/definition.ts';
import type { FieldType } from '#shared/inspection/forms/field-types.ts';
import { changesForType } from '#shared/inspection/templates/edits.ts';
import { answersOf } from '#shared/inspection/templates/problems.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { layout } from '#renderer/components/layout.ts';
import { RuleFields } from '../usual-findings/RuleFields.tsx';
import { ChoiceFields } from './ChoiceFields.tsx';
import { ListButtons, type InList } from './ListButtons.tsx';
import { ReadingFields } from './ReadingFields.tsx';
import { RoleFields } from './RoleFields.tsx';
import { Toggles } from './Toggles.tsx';
import type { QuestionFields } from './question-fields.ts';

export const TYPES: Record<FieldType, string> = {
  condition: 'Check: satisfactory or not',
  reading: 'Reading, with a limit',
  yes_no: 'Yes or no',
  multiple_choice: 'One of several choices',
  text: 'Short text',
  long_text: 'Long text',
  number: 'Number',
  date: 'Date',
  datetime: 'Date and time',
  relationship: 'A truck or crane',
  address: 'Address',
  coordinates: 'Coordinates',
  file: 'Photo or file',
  signature: 'Signature',
};

interface Props {
  definition: Definition;
  question: DefinedQuestion;
  /** Its section repeats for each hoist. */
  isOfHoist: boolean;
  list: InList<DefinedQuestion>;
  onRewordChoice: (from: string, to: string) => void;
}

export function QuestionEditor({
  definition,
  question,
  isOfHoist,
  list,
  onRewordChoice,
}: Props): ReactElement {
  const { label, type, is_required, help_text = '', default_value = '' } = question;
  const { change } = list;
  const isOfCrane = definition.purpose !== null;
  const opensFinding = isOfCrane && (type === 'condition' || type === 'reading');

  return (
    <Panel as="div">
      <TextField label="Question" value={label} onChange={(typed) => change({ label: typed })} />
      <div className={layout.fields}>
        <SelectField
          label="Answer"
          options={TYPES}
          value={type}
          onChange={(chosen) => change(changesForType(question, chosen))}
        />
        {type === 'relationship' && (
          <SelectField<string>
            label="It lists"
            options={{ '': 'Every unit', Truck: 'Trucks', Crane: 'Cranes' }}
            value={default_value}
            onChange={(kind) => change({ default_value: kind })}
          />
        )}
      </div>
      {type === 'multiple_choice' && (
        <ChoiceFields question={question} change={change} onReword={onRewordChoice} />
      )}
      <RoleFields question={question} isOfHoist={isOfHoist} change={change} />
      <TextField
        label="Help"
        value={help_text}
        onChange={(typed) => change({ help_text: typed || undefined })}
      />
      {type === 'reading' && (
        <ReadingFields question={question} isOfCrane={isOfCrane} change={change} />
      )}
      {opensFinding && (
        <div className={layout.fields}>
          <SelectField
            label="A fault starts as"
            options={{ none: 'The inspector says', ...SEVERITY_LABELS }}
            value={question.severity ?? 'none'}
            onChange={(severity) =>
              change({ severity: severity === 'none' ? undefined : severity })
            }
          />
          <TextField
            label="Recommendation"
            value={question.recommendation ?? ''}
            onChange={(recommendation) => change({ recommendation })}
          />
        </div>
      )}
      {opensFinding && (
        <RuleFields rules={question} hint="Leave it blank to cite none." onChange={change} />
      )}
      <ConditionFields definition={definition} question={question} change={change} />
      <div className={layout.spread}>
        <Switch
          label="Required"
          checked={is_required}
          onChange={(_event, { checked }) => change({ is_required: checked })}
        />
        <ListButtons name={label || 'this question'} list={list} />
      </div>
    </Panel>
  );
}

function ConditionFields({
  definition,
  question,
  change,
}: QuestionFields & Pick<Props, 'definition'>): ReactElement {
  const { when } = question;
  const sources = definition.sections
    .flatMap(({ questions }) => questions)
    .filter((other) => other.key !== question.key && answersOf(other).length > 0);
  const source = sources.find(({ key }) => key === when?.key);
  const options = {
    '': 'Always',
    ...(when && !source && { [when.key]: 'After a question that is gone' }),
    ...Object.fromEntries(sources.map(({ key, label }) => [key, `After: ${label}`])),
  };
  const answers = [...(source ? answersOf(source) : []), ...(when?.is ?? [])];
  return (
    <>
      <SelectField<string>
        label="Asked"
        options={options}
        value={when?.key ?? ''}
        onChange={(key) => change({ when: key === '' ? undefined : { key, is: [] } })}
      />
      {when && source && (
        <Toggles
          label="If that is"
          options={Object.fromEntries(answers.map((answer) => [answer, answer]))}
          value={when.is}
          onChange={(is) => change({ when: { ...when, is } })}
        />
      )}
    </>
  );
}
