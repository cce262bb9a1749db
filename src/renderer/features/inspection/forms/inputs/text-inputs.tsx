import { Input, Textarea } from '@fluentui/react-components';
import { useEffect, useRef, type ReactElement, type SyntheticEvent } from 'react';
import { decimalOfFraction } from '#shared/platform/numbers.ts';
import { layout } from '#renderer/components/layout.ts';
import { textOf, type InputProps } from './props.ts';

export function TextInput({ answer, aria, onChange }: InputProps): ReactElement {
  return (
    <Input
      {...aria}
      value={textOf(answer)}
      onChange={(_event, { value }) => onChange({ type: 'text', value })}
    />
  );
}

/**
 * A text input, because a number input drops the slash from 3/8 and changes with the mouse wheel, and a decimal
 * keypad has no slash, space or minus sign.
 */
export function NumberInput({ answer, aria, onChange }: InputProps): ReactElement {
  const decimal = decimalOfFraction(textOf(answer));
  return (
    <Input
      {...aria}
      input={{ className: layout.measurement }}
      autoComplete="off"
      spellCheck={false}
      contentAfter={decimal === null ? undefined : `=\u00a0${decimal}`}
      value={textOf(answer)}
      onChange={(_event, { value }) => onChange({ type: 'text', value })}
    />
  );
}

export function DateInput({ line, answer, aria, onChange }: InputProps): ReactElement {
  const inputRef = useRef<HTMLInputElement>(null);
  const isCleared = answer === undefined;
  useEffect(() => {
    if (isCleared && inputRef.current) inputRef.current.value = '';
  }, [isCleared]);

  // February 30 and a half-typed date both read as blank, and raise no change event.
  function keep({ currentTarget: { value, validity } }: SyntheticEvent<HTMLInputElement>): void {
    if (validity.badInput) onChange({ type: 'text', value: '', is_unfinished: true });
    else if (value !== '' || !isCleared) onChange({ type: 'text', value });
  }

  return (
    <Input
      {...aria}
      ref={inputRef}
      type={line.type === 'date' ? 'date' : 'datetime-local'}
      value={textOf(answer)}
      onChange={keep}
      onKeyUp={(event) => event.key !== 'Tab' && keep(event)}
    />
  );
}

export function LongTextInput({ answer, aria, onChange }: InputProps): ReactElement {
  return (
    <Textarea
      {...aria}
      rows={3}
      resize="vertical"
      value={textOf(answer)}
      onChange={(_event, { value }) => onChange({ type: 'text', value })}
    />
  );
}
