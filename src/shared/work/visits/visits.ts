// A ticket with no rows of visits has one: its assignee, on its due date. With rows, those two are
// its lead and its first day.
import { z } from 'zod';
import { calendarDate, id } from '../../platform/values.ts';
import { formatDate, formatInZone } from '../../platform/wall-time.ts';

export const visitSchema = z.object({
  id,
  technician_id: id.nullable(),
  day: calendarDate.nullable(),
  /** On the clock at the site, as "07:30". */
  start: z.iso.time({ precision: -1, error: 'A start needs a whole time.' }).nullable(),
  minutes: z
    .int()
    .min(1)
    .max(24 * 60)
    .nullable(),
});
export type Visit = z.infer<typeof visitSchema>;

export const visitsSchema = z
  .array(visitSchema)
  .min(1)
  .max(200, 'A ticket can have at most 200 visits.')
  .superRefine((visits, context) => {
    for (const [index, { day }] of visits.entries())
      if (day === null ? visits.length > 1 : day < '1900')
        context.addIssue({ code: 'custom', path: [index], message: 'Each visit needs a day.' });
  });

export interface Planned {
  assigned_to: string | null;
  due_date: string | null;
  visits: Visit[] | null;
}

/** Earliest first. A ticket with no list of visits has one visit, with the ticket's id. */
export function visitsOf({
  id: ticketId,
  assigned_to,
  due_date,
  visits,
}: Planned & { id: string }): Visit[] {
  return (
    visits ?? [
      { id: ticketId, technician_id: assigned_to, day: due_date, start: null, minutes: null },
    ]
  );
}

/**
 * The lead is someone who goes on the first day that anyone does: of those, the earliest in `preferred`.
 * The server has this rule too, as `private.lead_of`. tickets-agreement.test.ts checks that they agree.
 */
export function leadOf(
  visits: readonly Visit[],
  preferred: readonly (string | null | undefined)[],
): string | null {
  const staffed = visits.filter(({ technician_id }) => technician_id !== null).toSorted(inOrder);
  const first = crewOf(staffed.filter(({ day }) => day === staffed[0]?.day));
  return preferred.find((person) => person && first.includes(person)) ?? first[0] ?? null;
}

/** The plan with these visits. `successor` becomes the lead if the lead no longer goes on the first day. */
export function withVisits(
  { assigned_to }: Pick<Planned, 'assigned_to'>,
  given: readonly Visit[],
  successor?: string | null,
): Planned {
  const visits = given.toSorted(inOrder);
  const isPlain =
    visits.length === 1 &&
    visits.every(({ start, minutes, day }) => day === null || (start === null && minutes === null));
  return {
    assigned_to: leadOf(visits, [assigned_to, successor]),
    due_date: visits[0]?.day ?? null,
    visits: isPlain ? null : visits,
  };
}

export function crewOf(visits: readonly Visit[]): string[] {
  return [...new Set(visits.flatMap(({ technician_id }) => technician_id ?? []))];
}

/** Such as "Ann on Mon, Jan 4 (7:30 AM, 4 h); Bob on Tue, Jan 5". */
export function describeVisits(
  visits: readonly Visit[],
  names: ReadonlyMap<string, string>,
): string {
  const described = visits.toSorted(inOrder).map((visit) => {
    const name = visit.technician_id && (names.get(visit.technician_id) ?? 'Someone');
    const day = visit.day ? `on ${formatDate(visit.day, 'EEE, MMM d')}` : 'with no date';
    const timing = describeTiming(visit);
    return `${name ?? 'Unassigned'} ${day}${timing && ` (${timing})`}`;
  });
  return described.join('; ') || 'No visits';
}

type Timed = Pick<Visit, 'start' | 'minutes'>;

/** Sorts visits by day and time. A visit with no start time comes last in its day. */
export function inOrder(
  left: Pick<Visit, 'day' | 'start'>,
  right: Pick<Visit, 'day' | 'start'>,
): number {
  const keyOf = ({ day, start }: typeof left): string => `${day} ${start ?? '24:00'}`;
  return keyOf(left).localeCompare(keyOf(right));
}

/** Such as "7:30 AM, 4 h". Empty with neither. */
export function describeTiming({ start, minutes }: Timed): string {
  const time = start && formatInZone(`2000-01-01T${start}Z`, 'UTC', 'h:mm a');
  return [time, minutes && `${Number((minutes / 60).toFixed(2))} h`].filter(Boolean).join(', ');
}

/** `visits` are one person's on one day. A visit with no length counts as one minute. */
export function isDoubleBooked(visits: readonly Timed[]): boolean {
  const spans = visits
    .flatMap(({ start, minutes }) => {
      const from = start === null ? null : Number(start.slice(0, 2)) * 60 + Number(start.slice(3));
      return from === null ? [] : { from, until: from + (minutes ?? 1) };
    })
    .sort((left, right) => left.from - right.from);
  return spans.some(({ from }, index) => from < (spans[index - 1]?.until ?? 0));
}

/** Splits a list among a crew in consecutive parts. Every tablet gets the same result, so it works offline. */
export function shareOf<Item>(
  items: readonly Item[],
  crew: readonly string[],
  person: string,
): Item[] {
  const place = crew.toSorted().indexOf(person);
  return items.filter((_, index) => Math.floor((index * crew.length) / items.length) === place);
}
