import type { DefinedQuestion, Definition, Section } from '../forms/definition.ts';
import { ROLES } from '../forms/roles.ts';
import { choicesOf, plainLine } from '../forms/template.ts';
import { problemOfLimit } from './limit-problems.ts';

// Why a template cannot be published.

const MOST_QUESTIONS = 500;

interface Placed extends DefinedQuestion {
  section: Section;
}

/** The answers that a later question can depend on. Empty for a question with no fixed choices. */
export function answersOf({ key, type, label, default_value = '' }: DefinedQuestion): string[] {
  if (type === 'condition') return ['Satisfactory', 'Unsatisfactory', 'N/A'];
  return type === 'yes_no' || type === 'multiple_choice'
    ? choicesOf({ ...plainLine(key, label, type), default_value })
    : [];
}

export function problemsOf({ purpose, sections }: Definition): string[] {
  const questions = sections.flatMap((section) =>
    section.questions.map((question) => ({ ...question, section })),
  );
  if (questions.length === 0) return ['It has no question.'];
  if (questions.length > MOST_QUESTIONS)
    return [`It can have at most ${MOST_QUESTIONS} questions.`];

  const isSigned = questions.some(
    ({ type, is_required, when, section }) =>
      type === 'signature' &&
      is_required &&
      !when &&
      !section.for_each_hoist &&
      !section.crane_types?.length,
  );
  return [
    ...questions.flatMap((question) => {
      const problem = problemOfQuestion(question, questions, purpose !== null);
      return problem === null ? [] : `${nameOf(question)} ${problem}`;
    }),
    ...(purpose !== null && !isSigned
      ? ["A crane's inspection needs a signature that is always required."]
      : []),
    ...(purpose === null ? sections : [])
      .filter(({ for_each_hoist, crane_types }) => for_each_hoist || crane_types?.length)
      .map(({ title }) => `The section "${title}" needs a crane, and this form is about none.`),
  ];
}

function nameOf({ label, section }: Placed): string {
  return label.trim() === '' ? `A question in "${section.title}"` : `"${label}"`;
}

function problemOfQuestion(question: Placed, all: Placed[], isOfCrane: boolean): string | null {
  if (question.label.trim() === '') return 'has no words.';
  if (all.filter(({ key }) => key === question.key).length > 1) return 'is there twice.';
  if (question.type === 'multiple_choice' && answersOf(question).length < 2)
    return 'needs two choices or more.';
  return (
    (question.type === 'reading' ? problemOfReading(question, isOfCrane) : null) ??
    problemOfRole(question, all) ??
    problemOfCondition(question, all)
  );
}

function problemOfReading(question: Placed, isOfCrane: boolean): string | null {
  const { baseline, component, section } = question;
  if (baseline && !isOfCrane) return "has a baseline, which only a crane's inspection can have.";
  if ((baseline ? baseline !== 'capacity' : component) && !section.for_each_hoist)
    return 'is about a hook, rope or chain, so its section must repeat for each hoist.';
  return problemOfLimit(question);
}

function problemOfRole(question: Placed, all: Placed[]): string | null {
  const { role, type, section, medium_choices } = question;
  if (role === undefined) return null;
  const { label, types, isOfHoist, isSingle } = ROLES[role];
  if (!types.includes(type)) return `takes an answer that cannot have the role "${label}".`;
  if (isOfHoist && !section.for_each_hoist)
    return `has the role "${label}", so its section must repeat for each hoist.`;
  if (role === 'form_date' && section.for_each_hoist)
    return "is the form's date, so its section cannot repeat for each hoist.";
  const first = all.find((other) => other.role === role);
  if (isSingle && first && first !== question)
    return `has the role "${label}", and so has ${nameOf(first)}. Only one question can.`;
  if (role !== 'medium') return null;

  const [choices, { rope, chain } = { rope: '', chain: '' }] = [
    answersOf(question),
    medium_choices,
  ];
  return choices.length === 2 &&
    rope !== chain &&
    [rope, chain].every((one) => choices.includes(one))
    ? null
    : 'needs two choices: one that means rope, and one that means chain.';
}

function problemOfCondition(question: Placed, all: Placed[]): string | null {
  if (question.when === undefined) return null;
  const sourceOf = ({ when }: Placed): Placed | undefined =>
    all.find(({ key }) => key === when?.key);
  const source = sourceOf(question);
  if (source === undefined) return 'depends on a question that is not there.';

  const chain = [question];
  for (let next: Placed | undefined = source; next && !chain.includes(next); next = sourceOf(next))
    chain.push(next);
  if (chain.some((link) => sourceOf(link) === question))
    return `depends on itself: ${[...chain, question].map(nameOf).join(' on ')}.`;

  if (all.indexOf(source) > all.indexOf(question))
    return `depends on ${nameOf(source)}, which comes after it.`;
  if (source.section.for_each_hoist && !question.section.for_each_hoist)
    return `is asked once, and depends on ${nameOf(source)}, which is asked for each hoist.`;
  const [asked = [], wanted = []] = [source, question].map(({ section }) => section.crane_types);
  if (asked.length > 0 && (wanted.length === 0 || wanted.some((type) => !asked.includes(type))))
    return `depends on ${nameOf(source)}, which is asked of fewer types of crane.`;
  const { is } = question.when;
  return is.length > 0 && is.every((answer) => answersOf(source).includes(answer))
    ? null
    : `depends on an answer that ${nameOf(source)} does not have.`;
}
