import { Button, Field, Input } from '@fluentui/react-components';
import { DeleteRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { findChoicesProblem } from '#shared/inspection/templates/edits.ts';
import { answersOf } from '#shared/inspection/templates/problems.ts';
import { AddButton } from '#renderer/components/AddButton.tsx';
import { layout } from '#renderer/components/layout.ts';
import type { QuestionFields } from './question-fields.ts';

interface Props extends QuestionFields {
  onReword: (from: string, to: string) => void;
}

/** Each choice has a box of its own, so that rewording one is never taken for replacing it. */
export function ChoiceFields({ question, change, onReword }: Props): ReactElement {
  const choices = answersOf(question);
  // The text being typed. The template keeps the last valid wording.
  const [typing, setTyping] = useState<{ index: number; text: string; problem: string | null }>();
  const setChoices = (changed: string[]): void => change({ default_value: changed.join(', ') });

  function reword(index: number, from: string, text: string): void {
    const problem = findChoicesProblem(question, choices.with(index, text.trim()));
    setTyping({ index, text, problem });
    if (problem === null) onReword(from, text.trim());
  }
  function add(): void {
    let number = choices.length + 1;
    while (choices.includes(`Choice ${number}`)) number += 1;
    setChoices([...choices, `Choice ${number}`]);
  }

  return (
    <div role="group" aria-label="Choices" className={layout.tightStack}>
      <span className={layout.strong}>Choices</span>
      {choices.map((choice, index) => {
        const typed = typing?.index === index ? typing : undefined;
        return (
          <Field key={index} validationMessage={typed?.problem ?? undefined}>
            <div className={layout.inputRow}>
              <Input
                aria-label={`Choice ${index + 1}`}
                value={typed?.text ?? choice}
                onChange={(_event, { value }) => reword(index, choice, value)}
                onBlur={() => setTyping(undefined)}
              />
              <Button
                icon={<DeleteRegular />}
                aria-label={`Remove the choice ${choice}`}
                onClick={() => setChoices(choices.toSpliced(index, 1))}
              />
            </div>
          </Field>
        );
      })}
      <div>
        <AddButton onClick={add}>Add a Choice</AddButton>
      </div>
    </div>
  );
}
