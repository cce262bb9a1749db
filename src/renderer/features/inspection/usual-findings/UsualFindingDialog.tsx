import { Button, makeStyles } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { FaultQuestion } from '#shared/inspection/usual-findings/calls.ts';
import { usualFindingsTable, type UsualFinding } from '#shared/inspection/usual-findings/tables.ts';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import type { Binding } from '#renderer/components/form/use-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { EntryDialog } from '#renderer/features/platform/crud/EntryDialog.tsx';
import { RuleFields } from './RuleFields.tsx';

const useStyles = makeStyles({ question: { maxWidth: '100%' } });

/** The questions that a finding on cranes, or on vehicles, can be offered for. */
export function questionsOn(
  subject: UsualFinding['subject'],
  questions: FaultQuestion[],
): FaultQuestion[] {
  return questions.filter(({ is_of_vehicles }) => is_of_vehicles === (subject === 'vehicle'));
}

interface Props {
  /** Null for a new one. */
  finding: UsualFinding | null;
  subject: UsualFinding['subject'];
  questions: FaultQuestion[];
  onClose: () => void;
}

export function UsualFindingDialog({ finding, subject, questions, onClose }: Props): ReactElement {
  return (
    <EntryDialog
      table={usualFindingsTable}
      row={finding}
      start={{ subject }}
      title={finding ? 'Edit Usual Finding' : 'New Usual Finding'}
      onClose={onClose}
    >
      {({ values: entry, change, field, fields, problemAt }) => (
        <>
          {fields('wording')}
          {subject === 'crane' ? fields('part', 'severity') : fields('part')}
          {subject === 'crane' && (
            <>
              {fields('recommendation')}
              <RuleFields
                rules={{ rule: entry.rule ?? undefined, rule_for: entry.rule_for }}
                problemAt={problemAt}
                hint="Leave it blank to cite the question's own."
                onChange={({ rule = null, rule_for }) => change(rule_for ? { rule_for } : { rule })}
              />
            </>
          )}
          <QuestionChoice questions={questionsOn(subject, questions)} {...field('question_keys')} />
          {finding && fields('is_retired')}
        </>
      )}
    </EntryDialog>
  );
}

interface ChoiceProps extends Binding<string[]> {
  questions: FaultQuestion[];
}

function QuestionChoice({ questions, value: keys, onChange, ...frame }: ChoiceProps): ReactElement {
  const styles = useStyles();
  const nameOf = ({ label, template }: FaultQuestion): string => `${label} (${template})`;
  const others = questions.filter(({ key }) => !keys.includes(key));
  return (
    <>
      <SelectField<string>
        {...frame}
        label="Offered first for"
        hint="Under any other question, it is listed by its part."
        options={{
          '': 'Add a question...',
          // The keys get a prefix, because JavaScript would sort numeric keys first.
          ...Object.fromEntries(others.map((one) => [`key:${one.key}`, nameOf(one)])),
        }}
        value=""
        onChange={(chosen) => onChange([...keys, chosen.slice('key:'.length)])}
      />
      <div className={layout.row}>
        {questions
          .filter(({ key }) => keys.includes(key))
          .map((question) => (
            <Button
              key={question.key}
              className={styles.question}
              icon={<DismissRegular />}
              iconPosition="after"
              aria-label={`Remove ${nameOf(question)}`}
              onClick={() => onChange(keys.filter((key) => key !== question.key))}
            >
              {nameOf(question)}
            </Button>
          ))}
      </div>
    </>
  );
}
