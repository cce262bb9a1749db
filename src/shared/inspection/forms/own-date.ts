import { calendarDate } from '../../platform/values.ts';
import { shiftDate } from '../../platform/wall-time.ts';
import { answerAsText, type Answers } from './answers.ts';
import { answeredLines } from './filling.ts';
import type { Template } from './template.ts';

/**
 * The answer to the question that dates the form.
 * The server has this rule too, as `private.own_date`. forms-agreement.test.ts checks that they agree.
 */
export function ownDateOf(template: Template, answers: Answers, submittedAt: Date): string | null {
  // One extra day allows for every time zone.
  const latest = shiftDate(submittedAt.toISOString().slice(0, 10), 1);
  const dates = answeredLines(template.lines, answers)
    .filter(({ line }) => line.role === 'form_date')
    .map(({ answer }) => answerAsText(answer).slice(0, 10));
  return (
    calendarDate.safeParse(dates.find((date) => date.startsWith('20') && date <= latest)).data ??
    null
  );
}
