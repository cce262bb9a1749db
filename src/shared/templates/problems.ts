import Fraction from 'fraction.js';
import type { DefinedQuestion, Definition, Section } from '../forms/definition.ts';
import { choicesOf, plainLine } from '../forms/template.ts';
import { readNumber } from '../numbers.ts';

// Why a template cannot be published.

const MOST_QUESTIONS = 500;

interface Placed extends DefinedQuestion {
  section: Section;
}

/** The answers that a later question can depend on. None for one that has no fixed answers. */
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
  if (question.type === 'reading' && !isOfCrane)
    return "is a reading, which only a crane's inspection can have. Make it a number.";
  return (
    (question.type === 'reading' ? problemOfReading(question) : null) ??
    problemOfCondition(question, all)
  );
}

function problemOfReading({ bounds = [], baseline, unit, section }: Placed): string | null {
  if (baseline && baseline !== 'capacity' && !section.for_each_hoist)
    return "has a hoist's baseline, so its section must repeat for each hoist.";
  if (baseline && baseline !== 'capacity' && unit !== 'in')
    return 'has a baseline in inches, so its unit must be "in".';
  const amounts = bounds.map(({ amount }) => readNumber(amount));
  if (amounts.some((amount) => 'problem' in amount || new Fraction(amount.value).lt(0)))
    return 'needs a number of 0 or more for its limit.';
  return bounds.some(({ basis }) => basis !== 'absolute') && !baseline
    ? 'has a limit in percent, and no baseline to take it from.'
    : null;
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
