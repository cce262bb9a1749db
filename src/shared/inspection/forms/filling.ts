import { readNumber } from '../../platform/numbers.ts';
import { localDate, toWallTime } from '../../platform/wall-time.ts';
import {
  conditionSchema,
  isAnswered,
  withoutCoverage,
  type Answer,
  type Answers,
} from './answers.ts';
import { findDateProblem } from './dates.ts';
import { lettersOf } from './field-types.ts';
import { detailsOfFinding, failureOf, isKnownFault, reportsFault } from './findings.ts';
import { choicesOf, type Template, type TemplateLine } from './template.ts';
import { shownLines } from './visible-lines.ts';

/** The template's lines that are asked and have an answer, in order. Only these are saved. */
export function answeredLines<Line extends Pick<TemplateLine, 'id' | 'when'>>(
  lines: readonly Line[],
  answers: Answers,
): { line: Line; answer: Answer }[] {
  return shownLines(lines, answers).flatMap((line) => {
    const answer = answers[line.id];
    return isAnswered(answer) ? [{ line, answer }] : [];
  });
}

/** The answers as a submission holds them, without what only a draft needs. */
export function asSubmitted(template: Template, answers: Answers): Answers {
  return Object.fromEntries(
    answeredLines(template.lines, answers).map(({ line, answer }) => [
      line.id,
      template.crane && reportsFault(line, answer) && !isKnownFault(line, template.lines, answers)
        ? { ...answer, ...detailsOfFinding(line, answer) }
        : finalAnswer(line, answer),
    ]),
  );
}

function finalAnswer(line: TemplateLine, answer: Answer): Answer {
  if (answer.type === 'condition' && answer.status !== 'Unsatisfactory')
    return { type: 'condition', status: answer.status, description: '' };
  if (answer.type === 'reading') {
    const failure = failureOf(line, answer);
    if (failure !== null) return { ...answer, failure };
    const { type, value, original, is_confirmed, is_skipped, description } = answer;
    return is_skipped
      ? { type, is_skipped, value: '', description }
      : { type, is_confirmed, value, original, description: '' };
  }
  if (answer.type !== 'text') return withoutCoverage(answer);

  const typed = answer.value.trim();
  const reading = line.type === 'number' ? readNumber(typed) : null;
  return reading !== null && 'value' in reading && reading.value !== typed
    ? { type: 'text', value: reading.value, typed }
    : { type: 'text', value: answer.value };
}

/** When a submission becomes a draft again, restores each number as it was typed. */
export function asTyped(answers: Answers): Answers {
  return Object.fromEntries(
    Object.entries(answers).map(([lineId, answer]) => [
      lineId,
      answer.type === 'text' && answer.typed ? { type: 'text', value: answer.typed } : answer,
    ]),
  );
}

/** The truck or crane that a form is about: the first one that it names. */
export function equipmentOf(template: Template, answers: Answers): string | null {
  if (template.crane) return template.crane.id;
  for (const { line, answer } of answeredLines(template.lines, answers)) {
    if (line.role === 'unit' && answer.type === 'reference' && answer.equipment_id !== null)
      return answer.equipment_id;
  }
  return null;
}

/** The user's name, for each question that asks who fills in the form. */
export function inspectorAnswers({ lines }: Template, name: string): Answers {
  const asking = lines.filter(({ role }) => role === 'inspector' && name !== '');
  return Object.fromEntries(asking.map(({ id }) => [id, { type: 'text', value: name }]));
}

export function defaultAnswers(template: Template, now: Date, zone: string): Answers {
  const answers: Answers = {};
  for (const line of template.lines) {
    const answer = defaultAnswer(line, now, zone);
    if (isAnswered(answer)) answers[line.id] = answer;
  }
  return answers;
}

// A default that the input could not display is dropped, so that nobody submits a value that they never saw.
function defaultAnswer(line: TemplateLine, now: Date, zone: string): Answer | undefined {
  const typed = line.default_value?.trim() ?? '';
  const matchesDefault = (choice: string): boolean => lettersOf(choice) === lettersOf(typed);
  const parts = typed.split(',').map((part) => part.trim());
  const meansNow = ['today', 'now'].some(matchesDefault);
  const text = (value = ''): Answer => ({ type: 'text', value });

  switch (line.type) {
    case 'text':
    case 'long_text':
      return text(typed);
    case 'number':
      return 'value' in readNumber(typed) ? text(typed) : undefined;
    case 'date':
    case 'datetime': {
      const present = line.type === 'date' ? localDate(now, zone) : toWallTime(now, zone);
      const value = meansNow ? present : typed.replace(' ', 'T').slice(0, 16);
      return findDateProblem(value, line.type) === null ? text(value) : undefined;
    }
    case 'yes_no':
      return text(choicesOf(line).find(matchesDefault));
    case 'condition': {
      const status =
        line.section === undefined ? conditionSchema.options.find(matchesDefault) : undefined;
      return status && { type: 'condition', status, description: '' };
    }
    case 'coordinates': {
      const [latitude = '', longitude = ''] = parts;
      return { type: 'coordinates', latitude, longitude };
    }
    case 'address': {
      const [street = '', city = '', state = '', ...zip] = parts;
      return { type: 'address', street, city, state, zip: zip.join(' ') };
    }
    default:
      return undefined;
  }
}
