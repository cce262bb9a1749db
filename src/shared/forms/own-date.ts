import { calendarDate } from '../values.ts';
import { shiftDate } from '../wall-time.ts';
import { answerAsText, type Answers } from './answers.ts';
import { answeredLines } from './filling.ts';
import type { Template } from './template.ts';

/** As in "Next inspection due" or "Date of manufacture". */
const ABOUT_ANOTHER_DAY =
  /\b(due|next|last|previous|prior|until|expir|manufactur|built|install|purchas|hire|birth|warrant|calibrat|follow|target)/i;

/** The first date that a form gives for itself. The twin of `private.own_date` on the server. */
export function ownDateOf(template: Template, answers: Answers, submittedAt: Date): string | null {
  // A later date is a plan or a slip. The day's grace covers every time zone.
  const latest = shiftDate(submittedAt.toISOString().slice(0, 10), 1);
  const dates = answeredLines(template.lines, answers)
    .filter(({ line }) => line.type === 'date' || line.type === 'datetime')
    .filter(({ line }) => !ABOUT_ANOTHER_DAY.test(line.label))
    .map(({ answer }) => answerAsText(answer).slice(0, 10));
  return (
    calendarDate.safeParse(dates.find((date) => date.startsWith('20') && date <= latest)).data ??
    null
  );
}
