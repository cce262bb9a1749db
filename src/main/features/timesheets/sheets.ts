import { setImmediate } from 'node:timers/promises';
import type { Selectable } from 'kysely';
import { AppError } from '../../../shared/errors.ts';
import { WHOLE_LIST } from '../../../shared/paging.ts';
import type { TimeCard } from '../../../shared/time/calls.ts';
import { daysOf, type DateRange } from '../../../shared/time/date-range.ts';
import type { FullSheet, Sheet } from '../../../shared/timesheets/calls.ts';
import { sumHours } from '../../../shared/timesheets/overtime.ts';
import { hasLapsed, standingOf } from '../../../shared/timesheets/standing.ts';
import type { Database } from '../../db/open.ts';
import { among } from '../../db/search.ts';
import type { Tables } from '../../db/tables.ts';
import { listCards } from '../time-cards/queries.ts';
import { BY_DISPLAY_NAME, DISPLAY_NAME } from '../users/names.ts';
import { digestOf, fingerprintOf } from './fingerprint.ts';
import { cardsOfPeriod, type PeriodCard } from './period-cards.ts';

/** One person's pay period. */
export interface Worked extends Pick<Sheet, 'id' | 'name' | 'employee_id' | 'standing'> {
  is_active: number;
  cards: PeriodCard[];
  /** Oldest first. */
  marks: Selectable<Tables['timesheet_marks']>[];
}

type Person = Omit<Worked, 'cards' | 'marks' | 'standing'>;

const PEOPLE_PER_TURN = 10;

function peopleByName(db: Database, userId?: string): Promise<Person[]> {
  return db
    .selectFrom('profiles')
    .select(['id', 'is_active', 'quickbase_employee_id as employee_id', DISPLAY_NAME.as('name')])
    .$if(userId !== undefined, (query) => query.where('id', '=', userId ?? ''))
    .orderBy(BY_DISPLAY_NAME)
    .execute();
}

/** Of everyone, by name, or of one person. */
export async function readPeriod(
  db: Database,
  period: DateRange,
  userId?: string,
): Promise<Worked[]> {
  return withWork(db, period, await peopleByName(db, userId));
}

/** Of everyone, letting other calls by. It is for a screen, which reads again after a change. */
export async function readPeriodInTurns(db: Database, period: DateRange): Promise<Worked[]> {
  const people = await peopleByName(db);
  const everyone: Worked[] = [];
  for (let from = 0; from < people.length; from += PEOPLE_PER_TURN) {
    await setImmediate();
    everyone.push(...(await withWork(db, period, people.slice(from, from + PEOPLE_PER_TURN))));
  }
  return everyone;
}

async function withWork(db: Database, period: DateRange, people: Person[]): Promise<Worked[]> {
  const ids = people.map(({ id }) => id);
  const cardsOf = await cardsOfPeriod(db, period, ids);
  const allMarks = await db
    .selectFrom('timesheet_marks')
    .selectAll()
    .where('period_start', '=', period.start)
    .where(among('user_id', ids))
    .orderBy('made_at')
    .execute();
  const marksOf = Map.groupBy(allMarks, (mark) => mark.user_id);

  return people.map((person) => {
    const cards = cardsOf.get(person.id) ?? [];
    const marks = marksOf.get(person.id) ?? [];
    const standing = standingOf(marks, marks.length > 0 ? fingerprintOf(cards) : '');
    return { ...person, cards, marks, standing };
  });
}

export async function readOnePeriod(
  db: Database,
  period: DateRange,
  userId: string,
): Promise<Worked> {
  const [worked] = await readPeriod(db, period, userId);
  if (worked === undefined) throw new AppError('not_found', 'There is no such user.');
  return worked;
}

export function toSheet({ cards, marks: _marks, ...person }: Worked, period: DateRange): Sheet {
  const closed = cards.filter((card) => card.clock_out !== null);
  const byDay = Map.groupBy(closed, (card) => card.work_date);
  return {
    ...person,
    days: daysOf(period).map((day) =>
      byDay.has(day) ? sumHours(byDay.get(day) ?? []).total : null,
    ),
    weeks: [...Map.groupBy(closed, (card) => card.week_start)].map(([start, inWeek]) => ({
      start,
      ...sumHours(inWeek),
    })),
    hours: sumHours(cards),
    exceptions: cards.flatMap(({ id, work_date, exceptions }) =>
      exceptions.map((kind) => ({ card_id: id, date: work_date, kind })),
    ),
  };
}

export async function fullSheet(
  db: Database,
  period: DateRange,
  userId: string,
  now: Date,
): Promise<FullSheet> {
  const worked = await readOnePeriod(db, period, userId);
  const fingerprint = fingerprintOf(worked.cards);
  const { items } = await listCards(db, userId, { period, limit: WHOLE_LIST }, now);

  const lapsed = hasLapsed(worked.standing)
    ? worked.marks.findLast((mark) => mark.fingerprint !== fingerprint)
    : undefined;
  const changed = worked.cards.filter(
    (card) => lapsed && !lapsed.fingerprint.includes(digestOf(card)),
  );

  return {
    ...toSheet(worked, period),
    period,
    fingerprint,
    cards: items.toReversed().map((card) => ({
      ...card,
      has_changed:
        changed.some(({ id }) => id === card.id) ||
        (lapsed !== undefined && wasVoidedSince(card, lapsed)),
    })),
  };
}

/** A void card has no split of its hours. The usual one is tried, and else the clocks decide. */
function wasVoidedSince(card: TimeCard, mark: Worked['marks'][number]): boolean {
  if (card.voided_at === null) return false;
  const asCounted = digestOf({ ...card, regular: card.total_hours ?? 0, overtime: 0 });
  return mark.fingerprint.includes(asCounted) || card.voided_at > mark.made_at;
}
