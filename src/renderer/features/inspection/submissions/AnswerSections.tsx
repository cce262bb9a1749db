import type { ReactNode } from 'react';
import type { Answers } from '#shared/inspection/forms/answers.ts';
import type { Template } from '#shared/inspection/forms/template.ts';
import { inSections, shownLines } from '#shared/inspection/forms/visible-lines.ts';
import { Details } from '#renderer/components/Details.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { AnswerView } from './AnswerView.tsx';

interface Props {
  template: Template;
  answers: Answers;
  ownerId: string;
}

export function AnswerSections({ template, answers, ownerId }: Props): ReactNode {
  return inSections(shownLines(template.lines, answers)).map(({ title, lines }, index) => (
    <Panel key={index} heading={title || 'Answers'}>
      <Details
        items={lines.map((line) => ({
          label: line.label,
          value: <AnswerView line={line} answer={answers[line.id]} ownerId={ownerId} />,
        }))}
      />
    </Panel>
  ));
}
