import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { ruleFor, type CitedRules } from '#shared/inspection/forms/definition.ts';
import { labelsOf } from '#shared/platform/schema/fields.ts';
import { CRANE_TYPES } from '#shared/register/equipment/spellings.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import type { FormControls } from '#renderer/components/form/use-form.ts';
import { layout } from '#renderer/components/layout.ts';

const NOT_UNDER_OSHA = ['underhung', 'monorail', 'jib'];

interface Props {
  rules: CitedRules;
  /** What a blank rule means. */
  hint: string;
  problemAt?: FormControls['problemAt'];
  onChange: (changes: CitedRules) => void;
}

/** The regulation that a finding cites, which can differ by the type of crane. */
export function RuleFields({ rules, hint, problemAt, onChange }: Props): ReactElement {
  const { rule = '', rule_for = {} } = rules;
  const [showsTypes, setShowsTypes] = useState(Object.keys(rule_for).length > 0);
  const isMiscited = NOT_UNDER_OSHA.some((type) => ruleFor(rules, type)?.includes('1910.179'));

  function setRuleFor(type: string, typed: string): void {
    const { [type]: _replaced, ...others } = rule_for;
    onChange({ rule_for: typed === '' ? others : { ...others, [type]: typed } });
  }

  return (
    <>
      <TextField
        label="Rule"
        name="rule"
        problem={problemAt?.('rule')}
        hint={showsTypes ? `For a type of crane that has none below. ${hint}` : hint}
        value={rule}
        onChange={(typed) => onChange({ rule: typed || undefined })}
      />
      {isMiscited && (
        <Notice tone="warning">
          29 CFR 1910.179 does not cover underhung cranes, monorails or jibs. Give those a rule of
          their own.
        </Notice>
      )}
      {showsTypes ? (
        <div role="group" aria-label="Rule by type of crane" className={layout.fields}>
          {Object.entries(labelsOf(CRANE_TYPES)).map(([type, label]) => (
            <TextField
              key={type}
              name={`rule_for.${type}`}
              problem={problemAt?.(`rule_for.${type}`)}
              label={`${label}: rule`}
              value={rule_for[type] ?? ''}
              onChange={(typed) => setRuleFor(type, typed)}
            />
          ))}
        </div>
      ) : (
        <div>
          <Button onClick={() => setShowsTypes(true)}>Set Rules by Type of Crane</Button>
        </div>
      )}
    </>
  );
}
