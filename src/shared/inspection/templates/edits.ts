// Edits to a template that also have to update other parts of it.
import type { DefinedQuestion, Definition, Section } from '../forms/definition.ts';
import type { FieldType } from '../forms/field-types.ts';
import { convertBounds } from '../forms/reading-limits.ts';
import { exactBound } from './exact-limits.ts';
import { answersOf } from './problems.ts';

/** The position of the first signature, or of its signer's name. The end of the list if there is no signature. */
function signOffIn(questions: readonly DefinedQuestion[]): number {
  const signature = questions.findIndex(({ type }) => type === 'signature');
  if (signature < 0) return questions.length;
  const isName = ({ role }: DefinedQuestion): boolean => role === 'signer' || role === 'inspector';
  return questions.slice(0, signature).findLastIndex((question) => !isName(question)) + 1;
}

/** Adds a question above the signature, so that the signature covers it. */
export function withQuestion(
  questions: readonly DefinedQuestion[],
  added: DefinedQuestion,
): DefinedQuestion[] {
  return questions.toSpliced(signOffIn(questions), 0, added);
}

/** Adds a section above the signed one. If that is the only section, its signatures move to a new one. */
export function withSection(sections: readonly Section[], added: Section): Section[] {
  const at = sections.findIndex(({ questions }) => signOffIn(questions) < questions.length);
  const signed = sections[at];
  if (signed === undefined) return [...sections, added];
  const cut = signOffIn(signed.questions);
  if (at > 0 || cut === 0) return sections.toSpliced(at, 0, added);
  return sections.toSpliced(
    at,
    1,
    { ...signed, questions: signed.questions.slice(0, cut) },
    added,
    { ...signed, title: 'Sign-off', questions: signed.questions.slice(cut) },
  );
}

/** Drops the settings that applied only to the previous type of answer. */
export function changesForType(
  { role }: DefinedQuestion,
  type: FieldType,
): Partial<DefinedQuestion> {
  const staysDate = role === 'form_date' && (type === 'date' || type === 'datetime');
  return {
    type,
    role: staysDate ? role : type === 'relationship' ? 'unit' : undefined,
    default_value: undefined,
    medium_choices: undefined,
    bounds: undefined,
    baseline: undefined,
    component: undefined,
  };
}

/** Converts the limit to the new unit, if the two units are convertible. */
export function changesForUnit(
  { unit: former = '', bounds }: DefinedQuestion,
  unit: string,
): Partial<DefinedQuestion> {
  const converted = bounds?.map((bound) => {
    const exact = exactBound(bound, former);
    return (exact && convertBounds([exact], former, unit)?.[0]) ?? bound;
  });
  return { unit, bounds: converted };
}

/** Why `choices` cannot be stored: they are kept as one list, with commas between. */
export function findChoicesProblem(question: DefinedQuestion, choices: string[]): string | null {
  if (choices.includes('')) return 'A choice needs words.';
  if (new Set(choices).size < choices.length) return 'Another choice has these words.';
  const read = answersOf({ ...question, default_value: choices.join(', ') });
  return JSON.stringify(read) === JSON.stringify(choices)
    ? null
    : 'A choice can have a comma only in a number, such as 1,000.';
}

/** A reworded choice keeps its meaning, and the questions that are asked after it. */
export function withChoiceReworded(
  definition: Definition,
  key: string,
  from: string,
  to: string,
): Definition {
  const reworded = (choice: string): string => (choice === from ? to : choice);
  const changed = structuredClone(definition);
  for (const question of changed.sections.flatMap(({ questions }) => questions)) {
    const { when, medium_choices: media } = question;
    if (when?.key === key) when.is = when.is.map(reworded);
    if (question.key !== key) continue;
    question.default_value = answersOf(question).map(reworded).join(', ');
    if (media)
      question.medium_choices = { rope: reworded(media.rope), chain: reworded(media.chain) };
  }
  return changed;
}
