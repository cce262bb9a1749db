import { DismissCircleFilled, SubtractCircleFilled } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { AnswerOf } from '#shared/inspection/forms/answers.ts';
import { ChoiceButtons, type Choice } from '#renderer/components/ChoiceButtons.tsx';
import { FaultFields } from './FaultFields.tsx';
import type { InputProps } from './props.ts';

const CONDITIONS: Choice<AnswerOf<'condition'>['status']>[] = [
  { value: 'Satisfactory', label: 'Satisfactory', tone: 'success' },
  { value: 'Unsatisfactory', label: 'Unsatisfactory', tone: 'error', icon: DismissCircleFilled },
  { value: 'N/A', label: 'N/A', icon: SubtractCircleFilled },
];

const FAULTS = [
  { value: 'true', label: 'The open finding' },
  { value: 'false', label: 'A new fault' },
];

export function ConditionInput({ answer, aria, ...props }: InputProps): ReactElement {
  const { line, hasOpenFinding, onChange } = props;
  const condition = answer?.type === 'condition' ? answer : undefined;
  const isFault = condition?.status === 'Unsatisfactory';
  return (
    <>
      <ChoiceButtons
        {...aria}
        choices={CONDITIONS}
        value={condition?.status}
        onChange={(status) =>
          onChange({ type: 'condition', description: '', ...condition, status })
        }
      />
      {isFault && hasOpenFinding && (
        <ChoiceButtons
          aria-label={`Which fault of ${line.label}`}
          choices={FAULTS}
          value={condition.is_known?.toString()}
          onChange={(isKnown) => onChange({ ...condition, is_known: isKnown === 'true' })}
        />
      )}
      {isFault && (!hasOpenFinding || condition.is_known === false) && (
        <FaultFields {...props} answer={condition} />
      )}
    </>
  );
}
