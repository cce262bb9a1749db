import type { ReactElement } from 'react';
import { choicesOf } from '#shared/inspection/forms/template.ts';
import { ChoiceButtons, type Choice } from '#renderer/components/ChoiceButtons.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { ListPicker } from '#renderer/components/SearchPicker.tsx';
import { textOf, type InputProps } from './props.ts';

export const MOST_BUTTONS = 8;

interface OneOfProps {
  choices: Choice<string>[];
  value: string | undefined;
  aria: InputProps['aria'];
  onChange: (value: string) => void;
}

/** One tap where the choices are few, and a search where they are many. */
export function OneOf({ aria, ...props }: OneOfProps): ReactElement {
  if (props.choices.length === 0) return <Notice tone="warning">No options available</Notice>;
  if (props.choices.length <= MOST_BUTTONS) return <ChoiceButtons {...aria} {...props} />;
  return <ListPicker {...aria} {...props} placeholder="Search..." noMatch="No options available" />;
}

export function ChoiceInput({ line, answer, aria, onChange }: InputProps): ReactElement {
  return (
    <OneOf
      aria={aria}
      choices={choicesOf(line).map((value) => ({ value, label: value }))}
      value={textOf(answer)}
      onChange={(value) => onChange({ type: 'text', value })}
    />
  );
}
