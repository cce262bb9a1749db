// What an answer in a crane's inspection reports, and what it must say to do so.
import { answerAsText, type Answer, type AnswerOf, type Answers } from './answers.ts';
import { CORRECTED } from './crane-lines.ts';
import { findingDefaults, severitySchema, type Severity } from './definition.ts';
import { describeFailure } from './reading-limits.ts';
import { failedBoundOf, isFailedReading, limitFor, valueOfReading } from './readings.ts';
import type { TemplateLine } from './template.ts';

export type FindingAnswer = AnswerOf<'condition' | 'reading'>;

export function reportsFault(
  line: Pick<TemplateLine, 'reading'>,
  answer: Answer | undefined,
): answer is FindingAnswer {
  return answer?.type === 'condition'
    ? answer.status === 'Unsatisfactory'
    : isFailedReading(line, answer);
}

/** What a failed reading measured, against which limit. Null for one that has not failed. */
export function failureOf(line: Pick<TemplateLine, 'reading'>, answer: Answer): string | null {
  const value = valueOfReading(line, answer);
  return value !== null && line.reading && isFailedReading(line, answer)
    ? describeFailure(value, limitFor(line.reading, answer))
    : null;
}

/** The lines for this check's open findings that have not been answered as corrected. */
export function carriedFor(
  line: TemplateLine,
  lines: readonly TemplateLine[],
  answers: Answers,
): TemplateLine[] {
  return lines.filter(({ id, carries }) => {
    const answer = answers[id];
    return carries?.check === line.id && !(answer && answerAsText(answer) === CORRECTED);
  });
}

/** True if an open finding already covers this fault. A failed reading always matches its open finding. */
export function isKnownFault(
  line: TemplateLine,
  lines: readonly TemplateLine[],
  answers: Answers,
): boolean {
  const answer = answers[line.id];
  const isSame =
    answer?.type === 'reading' || (answer?.type === 'condition' && answer.is_known === true);
  return isSame && carriedFor(line, lines, answers).length > 0;
}

/** As it will be stored: what the inspector said, or else what the template proposes. */
export function detailsOfFinding(
  line: Pick<TemplateLine, 'id' | 'reading' | keyof typeof findingDefaults>,
  answer: FindingAnswer,
): { severity: Severity | undefined; recommendation: string; rule: string } {
  const bound = failedBoundOf(line, answer);
  return {
    severity: answer.severity ?? line.severity,
    recommendation: answer.recommendation ?? bound?.recommendation ?? line.recommendation ?? '',
    rule: answer.rule ?? bound?.rule ?? line.rule ?? '',
  };
}

export function isMoreSevere(severity: Severity, than: Severity | null): boolean {
  const { options } = severitySchema;
  return than === null || options.indexOf(severity) < options.indexOf(than);
}

/** Saying that a finding is still present answers the check that found it, so it is not asked twice. */
export function withCarriedCheck(
  lines: readonly TemplateLine[],
  answers: Answers,
  lineId: string,
): Answers {
  const checkId = lines.find(({ id }) => id === lineId)?.carries?.check;
  const check = lines.find(({ id, type }) => id === checkId && type === 'condition');
  if (check === undefined) return answers;
  const { [check.id]: given, ...others } = answers;
  const isNewFault =
    given?.type === 'condition' && given.status === 'Unsatisfactory' && given.is_known !== true;
  if (isNewFault) return answers;

  if (carriedFor(check, lines, answers).length > 0)
    return {
      ...others,
      [check.id]: { description: '', type: 'condition', status: 'Unsatisfactory', is_known: true },
    };
  // "Corrected" covers only that finding, so the inspector must still answer the check itself.
  return given?.type === 'condition' && given.status === 'Unsatisfactory' ? others : answers;
}
