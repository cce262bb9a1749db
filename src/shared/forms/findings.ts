// What an answer in a crane's inspection reports, and what it must say to do so.
import { answerAsText, type Answer, type AnswerOf, type Answers } from './answers.ts';
import { describeFailure } from './bounds.ts';
import { CORRECTED } from './crane-lines.ts';
import { findingDefaults, severitySchema, type Severity } from './definition.ts';
import { failedBoundOf, isFailedReading, valueOfReading } from './readings.ts';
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
    ? describeFailure(value, line.reading)
    : null;
}

/** The lines that carry a finding of this check, and do not say that it was corrected. */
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

/** True for a fault that an open finding has already. A reading can fail in only one way. */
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

export function isGraver(severity: Severity, than: Severity | null): boolean {
  const { options } = severitySchema;
  return than === null || options.indexOf(severity) < options.indexOf(than);
}
