import type { ReactElement, ReactNode } from 'react';
import type { Role } from '#shared/inspection/forms/definition.ts';
import { ROLES, rolesFor, type LineRole } from '#shared/inspection/forms/roles.ts';
import { answersOf } from '#shared/inspection/templates/problems.ts';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { layout } from '#renderer/components/layout.ts';
import type { QuestionFields } from './question-fields.ts';

interface SelectProps {
  label: string;
  roles: Role[];
  value: Role | undefined;
  onChange: (role: LineRole) => void;
}

export function RoleSelect({ label, roles, value, onChange }: SelectProps): ReactElement {
  const offered = value === undefined ? roles : [...roles, value];
  const options = {
    none: 'None',
    ...Object.fromEntries(offered.map((role) => [role, ROLES[role].label])),
  } as Record<LineRole, string>;
  return (
    <SelectField<LineRole>
      label={label}
      hint={value ? ROLES[value].effect : 'The answer is only recorded.'}
      options={options}
      value={value ?? 'none'}
      onChange={onChange}
    />
  );
}

/** Nothing, for a type of answer that can have no role. */
export function RoleFields({
  question,
  isOfHoist,
  change,
}: QuestionFields & { isOfHoist: boolean }): ReactNode {
  const { type, role, medium_choices: media = { rope: '', chain: '' } } = question;
  const roles = rolesFor(type, isOfHoist);
  if (roles.length === 0 && role === undefined) return null;

  const choices = answersOf(question);
  const meaning = (medium: 'rope' | 'chain', other: 'rope' | 'chain'): ReactElement => (
    <SelectField<string>
      label={`Choice that means ${medium}`}
      options={{ '': 'Not chosen', ...Object.fromEntries(choices.map((one) => [one, one])) }}
      value={choices.includes(media[medium]) ? media[medium] : ''}
      onChange={(chosen) => {
        const rest = chosen === '' ? '' : (choices.find((one) => one !== chosen) ?? '');
        change({ medium_choices: { ...media, [medium]: chosen, [other]: rest } });
      }}
    />
  );
  return (
    <>
      <RoleSelect
        label="Role"
        roles={roles}
        value={role}
        onChange={(chosen) =>
          change({ role: chosen === 'none' ? undefined : chosen, medium_choices: undefined })
        }
      />
      {role === 'medium' && (
        <div className={layout.fields}>
          {meaning('rope', 'chain')}
          {meaning('chain', 'rope')}
        </div>
      )}
    </>
  );
}
