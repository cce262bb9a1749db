import { millisecondsInHour } from 'date-fns/constants';
import { countOf } from '../count-of.ts';
import type { Chore } from './tables.ts';

/** A sentence for each chore that is failing, or is an hour or more behind. */
export function choreProblems(
  chores: Pick<Chore, 'title' | 'due_at' | 'failure'>[],
  serverTime: Date,
): string[] {
  return chores.flatMap(({ title, due_at, failure }) => {
    if (failure !== null) return `${title} is failing: ${failure}`;
    const hoursLate = Math.floor((serverTime.getTime() - Date.parse(due_at)) / millisecondsInHour);
    return hoursLate >= 1 ? `${title} is ${countOf(hoursLate, 'hour')} behind.` : [];
  });
}
