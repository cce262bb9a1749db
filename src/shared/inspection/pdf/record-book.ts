// What a crane's record book works out from its records.
import { eachMonthOfInterval, endOfMonth, format, parseISO } from 'date-fns';
import type { DateRange } from '../../platform/date-range.ts';
import { shiftDate } from '../../platform/wall-time.ts';
import { identityOf } from '../../register/equipment/identity.ts';
import type { CraneFile } from '../crane-status/calls.ts';
import type { RecordBook } from './cranes.ts';
import type { CustomerForm } from './forms.ts';

interface Period extends DateRange {
  firstRecord: string | null;
  today: string;
}

/** The whole months of the period with none of `dates` in them, from the crane's first record up to today. */
export function monthsMissed(
  dates: string[],
  { start, end, firstRecord, today }: Period,
): string[] {
  if (firstRecord === null) return [];
  const covered = new Set(dates.map((date) => date.slice(0, 7)));
  const lastDay = end < today ? end : shiftDate(today, -1);
  return eachMonthOfInterval({ start: parseISO(start), end: parseISO(end) })
    .filter(
      (month) =>
        format(month, 'yyyy-MM-dd') >= start && format(endOfMonth(month), 'yyyy-MM-dd') <= lastDay,
    )
    .map((month) => format(month, 'yyyy-MM'))
    .filter((month) => month >= firstRecord.slice(0, 7) && !covered.has(month));
}

type Facts = Map<string, string>;

/**
 * Each inspection stores the crane's details, so changes are found by comparing each with the next, and the last
 * with `current`. `forms` and the result are latest first.
 */
export function identityChanges(
  forms: CustomerForm[],
  current: Pick<CraneFile, 'crane' | 'site'> | null,
): RecordBook['changes'] {
  const states: { seen_on: string | null; facts: Facts }[] = forms
    .toSorted((left, right) => left.submitted_at.localeCompare(right.submitted_at))
    .flatMap(({ crane, form_date }) =>
      crane ? { seen_on: form_date, facts: factsOf(crane.identity, crane.site) } : [],
    );
  if (current)
    states.push({ seen_on: null, facts: factsOf(identityOf(current.crane), current.site?.name) });

  const changes = states.flatMap(({ seen_on, facts }, index) => {
    const before = states[index - 1]?.facts ?? facts;
    return [...new Set([...before.keys(), ...facts.keys()])]
      .filter((label) => before.get(label) !== facts.get(label))
      .map((label) => ({
        seen_on,
        label,
        from: before.get(label) ?? null,
        to: facts.get(label) ?? null,
      }));
  });
  return changes.toReversed();
}

/** A form stores the site as its name, then its address on the next line. */
function factsOf(identity: { label: string; value: string }[], site: string | null = null): Facts {
  const facts = new Map(identity.map(({ label, value }) => [label, value]));
  const [siteName] = site?.split('\n') ?? [];
  return siteName ? facts.set('Site', siteName) : facts;
}
