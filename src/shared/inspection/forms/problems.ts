// What keeps a form from being submitted. A draft may hold any of it, just as it was typed.
import { readNumber } from '../../platform/numbers.ts';
import { tooLongMessage } from '../../platform/values.ts';
import {
  answerAsText,
  isAnswered,
  MAX_ANSWER_LENGTH,
  type Answer,
  type AnswerOf,
  type Answers,
} from './answers.ts';
import type { Reading } from './crane-lines.ts';
import { findDateProblem, findFormDateProblem, UNFINISHED_DATE } from './dates.ts';
import type { FieldType } from './field-types.ts';
import { answeredLines } from './filling.ts';
import { carriedFor, detailsOfFinding, isKnownFault, reportsFault } from './findings.ts';
import { doubtAboutAnswer, readOriginalSize, readReading } from './readings.ts';
import { outdatedSignatures, SIGN_AGAIN } from './signatures.ts';
import { choicesOf, type Template, type TemplateLine } from './template.ts';
import { shownLines } from './visible-lines.ts';

export const NO_QUESTIONS =
  'This form has no questions, so it cannot be submitted. Tell the office.';

/** The rest are answered with text. */
const ANSWER_TYPES: Partial<Record<FieldType, Answer['type']>> = {
  condition: 'condition',
  reading: 'reading',
  coordinates: 'coordinates',
  address: 'address',
  relationship: 'reference',
  file: 'file',
  signature: 'signature',
};

/** A US ZIP or a Canadian postal code. */
const POSTAL_CODE = /^(\d{5}([- ]?\d{4})?|[a-z]\d[a-z] ?\d[a-z]\d)$/i;

export interface FormProblem {
  message: string;
  /** The first line with a problem, to scroll to. */
  line?: TemplateLine;
}

export function findFormProblem(
  template: Template,
  answers: Answers,
  today: string,
): FormProblem | null {
  if (template.lines.length === 0) return { message: NO_QUESTIONS };

  const missing = missingLines(template, answers);
  if (missing[0]) return { line: missing[0], message: missingAnswersMessage(missing) };

  for (const line of shownLines(template.lines, answers)) {
    const problem = findLineProblem(line, template, answers, today);
    if (problem !== null) return { line, message: `${line.label}: ${problem}` };
  }

  if (answeredLines(template.lines, answers).length === 0)
    return { message: 'Answer at least one question.' };

  const [outdated] = outdatedSignatures(template, answers);
  return outdated ? { line: outdated, message: `${outdated.label}: ${SIGN_AGAIN}` } : null;
}

export function missingLines(template: Template, answers: Answers): TemplateLine[] {
  return shownLines(template.lines, answers).filter(
    (line) => line.is_required && isBlank(answers[line.id]),
  );
}

export function missingAnswersMessage(lines: readonly TemplateLine[]): string {
  return `Please fill in required fields: ${lines.map((line) => line.label).join(', ')}`;
}

/** True if the answer has not been started. */
export function isBlank(answer: Answer | undefined): boolean {
  return !isUnfinished(answer) && !isAnswered(answer);
}

function isUnfinished(answer: Answer | undefined): boolean {
  return answer?.type === 'text' && answer.is_unfinished === true;
}

/** Also checks the answer against the rest of a crane inspection. */
export function findLineProblem(
  line: TemplateLine,
  { lines, crane }: Template,
  answers: Answers,
  today: string,
): string | null {
  const answer = answers[line.id];
  if (line.role === 'form_date' && isAnswered(answer))
    return findAnswerProblem(line, answer) ?? findFormDateProblem(answerAsText(answer), today);
  if (!crane || !isAnswered(answer)) return findAnswerProblem(line, answer);
  const isCarried = carriedFor(line, lines, answers).length > 0;
  if (answer.type === 'condition' && isCarried) {
    if (answer.status !== 'Unsatisfactory')
      return 'It has an open finding. Mark that Corrected, or this Unsatisfactory.';
    if (answer.is_known === undefined)
      return 'Say whether this is the open finding, or a new fault.';
    if (answer.is_known) return null;
  }

  const problem = findAnswerProblem(line, answer);
  if (problem !== null || !reportsFault(line, answer) || isKnownFault(line, lines, answers))
    return problem;
  const { severity, recommendation } = detailsOfFinding(line, answer);
  if (severity === undefined) return 'Say how severe it is.';
  return hasWords(recommendation) ? null : 'Say what you recommend.';
}

/** What is wrong with an answer that was given. */
function findAnswerProblem(line: TemplateLine, answer: Answer | undefined): string | null {
  if (isUnfinished(answer)) return UNFINISHED_DATE;
  if (!isAnswered(answer)) return null;
  if (answer.type !== (ANSWER_TYPES[line.type] ?? 'text'))
    return 'This is not the kind of answer that the question takes.';
  if (answerAsText(answer).length > MAX_ANSWER_LENGTH)
    return tooLongMessage('An answer', MAX_ANSWER_LENGTH);

  switch (answer.type) {
    case 'text':
      return findTextProblem(line, answer.value.trim());
    case 'condition':
      return answer.status === 'Unsatisfactory' && !hasWords(answer.description)
        ? 'Describe what is wrong.'
        : null;
    case 'reading':
      return findReadingProblem(line, answer);
    case 'coordinates':
      return findCoordinatesProblem(answer);
    case 'address':
      return findAddressProblem(answer);
    default:
      return null;
  }
}

export function hasWords(text: string | null): boolean {
  return /[\p{Letter}\p{Number}]/u.test(text ?? '');
}

function findTextProblem(line: TemplateLine, text: string): string | null {
  switch (line.type) {
    case 'number': {
      const reading = readNumber(text);
      return 'problem' in reading ? reading.problem : null;
    }
    case 'date':
    case 'datetime':
      return findDateProblem(text, line.type);
    case 'yes_no':
    case 'multiple_choice':
      return choicesOf(line).includes(text) ? null : `"${text}" is not one of the choices.`;
    default:
      return null;
  }
}

function findReadingProblem({ reading }: TemplateLine, answer: AnswerOf<'reading'>): string | null {
  if (answer.is_skipped)
    return hasWords(answer.description) ? null : 'Say why it was not measured.';
  if (reading === undefined) return null;
  const read = readReading(answer.value, reading);
  if ('problem' in read) return read.problem;
  const original = readOriginalSize(reading, answer);
  if (original && 'problem' in original) return `Original size: ${original.problem}`;
  return lacksRating(reading) ? NO_RATING : doubtAboutAnswer({ reading }, answer);
}

const NO_RATING =
  'It cannot be judged without a rated capacity. Tap History, and enter that under Edit Crane.';

function lacksRating({ baseline, baseline_from, bounds }: Reading): boolean {
  return (
    baseline === null && baseline_from === null && bounds.some(({ basis }) => basis !== 'absolute')
  );
}

function findCoordinatesProblem({ latitude, longitude }: AnswerOf<'coordinates'>): string | null {
  const isWithin = (typed: string, limit: number): boolean =>
    /^\s*[+-]?\d+(\.\d+)?\s*$/.test(typed) && Math.abs(Number(typed)) <= limit;
  if (!isWithin(latitude, 90)) return 'Latitude must be a number from -90 to 90.';
  if (!isWithin(longitude, 180)) return 'Longitude must be a number from -180 to 180.';
  return null;
}

/** A site in the country may have no ZIP that anyone there knows. */
function findAddressProblem({ street, city, state, zip }: AnswerOf<'address'>): string | null {
  const lacking = Object.entries({ 'a street': street, 'a city': city, 'a state': state })
    .filter(([, part]) => !hasWords(part))
    .map(([name]) => name);
  if (lacking.length > 0)
    return `The address needs ${new Intl.ListFormat('en-US').format(lacking)}.`;
  return zip.trim() === '' || POSTAL_CODE.test(zip.trim())
    ? null
    : 'A ZIP has five digits, or nine.';
}
