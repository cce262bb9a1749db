// Splits time cards by day and by band, on the site's clock.
import { tzOffset } from '@date-fns/tz';
import { millisecondsInMinute, minutesInDay } from 'date-fns/constants';
import type { TimeKind } from '../../pay/time-cards/kinds.ts';
import { sumOf } from '../../platform/money.ts';
import { localDate } from '../../platform/wall-time.ts';
import type { Band } from '../prices/items.ts';
import type { DayTerms } from './tables.ts';

/** A new trip begins once nobody has been on site for this long. */
const MINUTES_BETWEEN_TRIPS = 6 * 60;
/** Clocks change on the hour or the half hour. */
const LONGEST_STEP = 30;
const WEEKEND = [0, 6];

/** `start` and `end` are whole minutes since 1970. */
export interface BilledCard {
  user_id: string;
  kind: TimeKind;
  start: number;
  end: number;
  /** The minutes that the card pays. */
  minutes: number;
  meal: number;
}

export interface SiteCalendar {
  zone: string;
  termsOn: (day: string) => Pick<DayTerms, 'is_holiday' | 'start' | 'end'>;
}

export interface Stretch extends Pick<
  BilledCard,
  'user_id' | 'kind' | 'start' | 'end' | 'minutes'
> {
  day: string;
  band: Band | null;
}

/**
 * Earliest first. They add up to what each card pays: minutes that another card has paid, or that rounding took, come
 * off the start, minutes that rounding added go on the end, and a meal comes off the longest stretch.
 */
export function stretchesOf(cards: readonly BilledCard[], calendar: SiteCalendar): Stretch[] {
  return cards
    .filter(({ minutes }) => minutes > 0)
    .flatMap((card) => {
      const start = Math.max(card.start, card.end - card.meal - card.minutes);
      const stretches = splitSpan({ ...card, start, end: Math.max(card.end, start + 1) }, calendar);
      let extra = sumOf(stretches, ({ minutes }) => minutes) - card.minutes;
      const inOrder = stretches.toSorted((left, right) =>
        extra < 0 ? right.start - left.start : right.minutes - left.minutes,
      );
      for (const stretch of inOrder) {
        const taken = Math.min(extra, stretch.minutes);
        stretch.minutes -= taken;
        extra -= taken;
      }
      return stretches.filter(({ minutes }) => minutes > 0);
    })
    .sort((left, right) => left.start - right.start);
}

function splitSpan({ user_id, kind, start, end }: BilledCard, calendar: SiteCalendar): Stretch[] {
  const stretches: Stretch[] = [];
  for (let at = start; at < end;) {
    const { day, band, lasts } = bandAt(at, calendar);
    const until = Math.min(end, at + lasts);
    const latest = stretches.at(-1);
    if (latest?.day === day && latest.band === band)
      Object.assign(latest, { end: until, minutes: until - latest.start });
    else stretches.push({ user_id, kind, day, band, start: at, end: until, minutes: until - at });
    at = until;
  }
  return stretches;
}

/** A holiday comes before a weekend, and a weekend before after hours. `lasts` is how long it holds at least. */
function bandAt(
  minute: number,
  { zone, termsOn }: SiteCalendar,
): { day: string; band: Band | null; lasts: number } {
  const instant = new Date(minute * millisecondsInMinute);
  const day = localDate(instant, zone);
  const time = (minute + tzOffset(zone, instant)) % minutesInDay;
  const { is_holiday, start, end } = termsOn(day);
  const edges = [start, end].filter((edge) => edge > time).map((edge) => edge - time);
  const lasts = Math.min(LONGEST_STEP - (time % LONGEST_STEP), ...edges);

  if (is_holiday) return { day, band: 'holiday', lasts };
  if (WEEKEND.includes(new Date(day).getUTCDay())) return { day, band: 'weekend', lasts };
  return { day, band: time < start || time >= end ? 'after_hours' : null, lasts };
}

/** The first stretch of each trip to the site. A crew that is there together makes one trip. */
export function tripsIn(onSite: readonly Stretch[]): Stretch[] {
  let leftAt = -Infinity;
  return onSite.filter(({ start, end }) => {
    const isNew = start - leftAt >= MINUTES_BETWEEN_TRIPS;
    leftAt = Math.max(leftAt, end);
    return isNew;
  });
}

/** For each technician who was on site for less than the minimum, the minutes lacking, as at their arrival. */
export function shortfallsIn(
  onSite: readonly Stretch[],
  minimumOn: (day: string) => number,
): Stretch[] {
  return [...Map.groupBy(onSite, ({ user_id }) => user_id).values()].flatMap((own) =>
    own
      .slice(0, 1)
      .map((first) => ({
        ...first,
        minutes: minimumOn(first.day) - sumOf(own, ({ minutes }) => minutes),
      }))
      .filter(({ minutes }) => minutes > 0),
  );
}
