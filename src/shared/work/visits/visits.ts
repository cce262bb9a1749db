// A ticket with no list of visits has one: its assignee, on its due date. With a list, those two are
// its lead and its first day.
import { z } from 'zod';
import { calendarDate, id } from '../../platform/values.ts';
import { formatInZone } from '../../platform/wall-time.ts';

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
  .array(visitSchema.refine(({ day }) => day !== null && day >= '1900', 'Each visit needs a day.'))
  .min(1)
  .max(200, 'A ticket can have at most 200 visits.');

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
 * The lead stays the lead for as long as they have a visit.
 * The server has this rule too, as `private.with_lead_and_date_from_visits`.
 * tickets-agreement.test.ts checks that they agree.
 */
export function withVisits(
  { assigned_to }: Pick<Planned, 'assigned_to'>,
  given: readonly Visit[],
): Planned {
  const visits = given.toSorted(inOrder);
  const crew = crewOf(visits);
  const isPlain =
    visits.length === 1 &&
    visits.every(({ start, minutes, day }) => day === null || (start === null && minutes === null));
  return {
    assigned_to: crew.find((person) => person === assigned_to) ?? crew[0] ?? null,
    due_date: visits[0]?.day ?? null,
    visits: isPlain ? null : visits,
  };
}

export function crewOf(visits: readonly Visit[]): string[] {
  return [...new Set(visits.flatMap(({ technician_id }) => technician_id ?? []))];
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
