import { Input, Switch } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import type { DefinedQuestion, Definition, Section } from '#shared/inspection/forms/definition.ts';
import { limitInWords } from '#shared/inspection/forms/reading-limits.ts';
import { ROLES } from '#shared/inspection/forms/roles.ts';
import { withQuestion } from '#shared/inspection/templates/edits.ts';
import { exactBound } from '#shared/inspection/templates/exact-limits.ts';
import { labelsOf } from '#shared/platform/schema/fields.ts';
import { newId, shortCode } from '#shared/platform/values.ts';
import { CRANE_TYPES } from '#shared/register/equipment/spellings.ts';
import { AddButton } from '#renderer/components/AddButton.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { layout } from '#renderer/components/layout.ts';
import { ListButtons, placeIn, type InList } from './ListButtons.tsx';
import { QuestionEditor, TYPES } from './QuestionEditor.tsx';
import { Toggles } from './Toggles.tsx';

interface Props {
  definition: Definition;
  section: Section;
  list: InList<Section>;
  onRewordChoice: (key: string, from: string, to: string) => void;
}

export function SectionEditor({ definition, section, list, onRewordChoice }: Props): ReactElement {
  const [openKey, setOpenKey] = useState<string | null>(null);
  const { title, questions, for_each_hoist = false, crane_types = [] } = section;
  const setQuestions = (changed: DefinedQuestion[]): void => list.change({ questions: changed });

  function add(): void {
    const key = `q${shortCode(newId())}`;
    setQuestions(withQuestion(questions, { key, label: '', type: 'condition', is_required: true }));
    setOpenKey(key);
  }

  return (
    <Panel aria-label={`Section ${title}`}>
      <div className={layout.inputRow}>
        <Input
          aria-label="Section title"
          value={title}
          onChange={(_event, { value }) => list.change({ title: value })}
        />
        <ListButtons name={title} list={list} />
      </div>
      {(definition.purpose !== null || for_each_hoist || crane_types.length > 0) && (
        <>
          <Switch
            label="Repeat for each hoist"
            checked={for_each_hoist}
            onChange={(_event, { checked }) => list.change({ for_each_hoist: checked })}
          />
          <Toggles
            label="Only for"
            options={labelsOf(CRANE_TYPES)}
            value={crane_types}
            onChange={(types) => list.change({ crane_types: types })}
          />
        </>
      )}
      <ul>
        {questions.map((question, index) => (
          <li key={question.key} className={layout.tightStack}>
            <div className={layout.row}>
              <TextLink onClick={() => setOpenKey(openKey === question.key ? null : question.key)}>
                {question.label || 'New question'}
              </TextLink>
              <span className={layout.muted}>{outlineOf(question)}</span>
              {question.role && <Tag tone="info">{ROLES[question.role].label}</Tag>}
            </div>
            {openKey === question.key && (
              <QuestionEditor
                definition={definition}
                question={question}
                isOfHoist={for_each_hoist}
                list={placeIn(questions, index, setQuestions)}
                onRewordChoice={(from, to) => onRewordChoice(question.key, from, to)}
              />
            )}
          </li>
        ))}
      </ul>
      <div>
        <AddButton onClick={add}>Add a Question</AddButton>
      </div>
    </Panel>
  );
}

function outlineOf({ type, is_required, when, bounds = [], unit = '' }: DefinedQuestion): string {
  const exact = bounds.flatMap((bound) => exactBound(bound, unit) ?? []);
  const limit = limitInWords({ bounds: exact, baseline: null, unit });
  const remarks = [!is_required && 'optional', when && `after ${when.is.join(' or ')}`];
  const answer = type === 'reading' ? (limit ?? 'Reading, with no limit') : TYPES[type];
  return [answer, ...remarks].filter(Boolean).join(', ');
}
