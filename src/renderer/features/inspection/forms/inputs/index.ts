import type { ComponentType } from 'react';
import type { FieldType } from '#shared/inspection/forms/field-types.ts';
import { ConditionInput } from './ConditionInput.tsx';
import { FileInput } from './FileInput.tsx';
import { ReadingInput } from './ReadingInput.tsx';
import { RelationshipInput } from './RelationshipInput.tsx';
import { SignatureInput } from './SignatureInput.tsx';
import { ChoiceInput } from './choice-inputs.tsx';
import { AddressInput, CoordinatesInput } from './place-inputs.tsx';
import type { InputProps } from './props.ts';
import { DateInput, LongTextInput, NumberInput, TextInput } from './text-inputs.tsx';

interface InputKind {
  Input: ComponentType<InputProps>;
  /** True if the input itself has no way to clear its answer. */
  needsClearButton?: true;
  /** True where a problem is shown at the first pause in typing, and not only on Submit. */
  isCheckedAsTyped?: true;
}

export const INPUTS: Record<FieldType, InputKind> = {
  text: { Input: TextInput },
  long_text: { Input: LongTextInput },
  number: { Input: NumberInput, isCheckedAsTyped: true },
  reading: { Input: ReadingInput, isCheckedAsTyped: true },
  date: { Input: DateInput, isCheckedAsTyped: true, needsClearButton: true },
  datetime: { Input: DateInput, isCheckedAsTyped: true, needsClearButton: true },
  multiple_choice: { Input: ChoiceInput, needsClearButton: true },
  yes_no: { Input: ChoiceInput, needsClearButton: true },
  condition: { Input: ConditionInput, needsClearButton: true },
  relationship: { Input: RelationshipInput, needsClearButton: true },
  coordinates: { Input: CoordinatesInput },
  address: { Input: AddressInput },
  file: { Input: FileInput, needsClearButton: true },
  signature: { Input: SignatureInput },
};
