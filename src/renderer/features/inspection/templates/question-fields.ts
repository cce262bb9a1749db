import type { DefinedQuestion } from '#shared/inspection/forms/definition.ts';

/** The props of a group of fields that edits part of one question. */
export interface QuestionFields {
  question: DefinedQuestion;
  change: (changes: Partial<DefinedQuestion>) => void;
}
