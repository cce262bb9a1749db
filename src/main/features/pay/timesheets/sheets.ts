import { sql, type Selectable, type SqlBool } from 'kysely';
import {
  accountOf,
  balancesOf,
  isOwing,
  type Balance,
  type WeekPart,
} from '#shared/pay/timesheets/balance.ts';
import type { FullSheet, Sheet } from '#shared/pay/timesheets/calls.ts';
import { sumHours } from '#shared/pay/timesheets/overtime.ts';
import { standingOf } from '#shared/pay/timesheets/sign-off-status.ts';
import { daysOf, type DateRange } from '#shared/platform/date-range.ts';
import { AppError } from '#shared/platform/errors.ts';
import { WHOLE_LIST } from '#shared/platform/paging.ts';
import type { Database } from '#main/db/open.ts';
import { among, idsOf } from '#main/db/search.ts';
import type { Tables } from '#main/db/tables.ts';
import { BY_DISPLAY_NAME, DISPLAY_NAME } from '#main/features/platform/accounts/names.ts';
import { paidLeave, type PaidLeave } from '../leave/queries.ts';
import { paidCards } from '../time-cards/paid-cards.ts';
import { listCards } from '../time-cards/queries.ts';
import { fingerprintOf, isVersion1, version1Fingerprint, wasSeen } from './fingerprint.ts';
import { paymentsFor, type Payment } from './payments.ts';
import { daysAround, idsLackingJsa, periodCards, type PeriodCard } from './period-cards.ts';

/** False for a sign-off or approval that the server refused, which stays on the device until it is discarded. */
const MARK_COUNTS = sql<SqlBool>`(version > 0 or not exists (
  select 1 from changed_rows where row_id = timesheet_marks.id and state = 'refused'
))`;

/** One person's pay period. */
export interface Worked extends Pick<
  Sheet,
  'id' | 'name' | 'employee_id' | 'standing' | 'recount'
> {
  is_active: number;
  deactivated_at: string | null;
  period: DateRange;
  cards: PeriodCard[];
  leave: PaidLeave[];
  /** Oldest first. */
  marks: (Selectable<Tables['timesheet_marks']> & { is_current: boolean })[];
  payments: Payment[];
  balances: Balance[];
}

/** Everything that the sheet pays for. */
export function partsOf({ cards, leave }: Pick<Worked, 'cards' | 'leave'>): WeekPart[] {
  return [...cards, ...leave];
}

/** The timesheets of everyone, by name, or of one person. */
export async function readPeriod(
  db: Database,
  period: DateRange,
  userId?: string,
): Promise<Worked[]> {
  const people = await db
    .selectFrom('profiles')
    .select(['id', 'is_active', 'deactivated_at', 'quickbase_employee_id as employee_id'])
    .select(DISPLAY_NAME.as('name'))
    .$if(userId !== undefined, (query) => query.where('id', '=', userId ?? ''))
    .orderBy(BY_DISPLAY_NAME)
    .execute();
  const ids = idsOf(people);
  const cardsOf = await paidCards(db, ids, daysAround(period));
  const lackingJsa = await idsLackingJsa(db, period, ids);
  const leaveOf = await paidLeave(db, ids, period);
  const paymentsOf = await paymentsFor(db, period, ids);
  const recounts = await db
    .selectFrom('timesheet_recounts')
    .selectAll()
    .where('period_start', '=', period.start)
    .execute();
  const allMarks = await db
    .selectFrom('timesheet_marks')
    .selectAll()
    .where('period_start', '=', period.start)
    .where(among('user_id', ids))
    .where('is_withdrawn', '=', 0)
    .where(MARK_COUNTS)
    .orderBy('made_at')
    .execute();
  const marksOf = Map.groupBy(allMarks, (mark) => mark.user_id);

  return people.map((person) => {
    const around = cardsOf.get(person.id) ?? [];
    const cards = periodCards(around, period, lackingJsa);
    const leave = leaveOf.get(person.id) ?? [];
    const marks = (marksOf.get(person.id) ?? []).map((mark) => {
      const current =
        isVersion1(mark.fingerprint) && leave.length === 0
          ? version1Fingerprint(around, period)
          : fingerprintOf({ cards, leave });
      return { ...mark, is_current: mark.fingerprint === current };
    });
    const payments = paymentsOf.get(person.id) ?? [];
    const balances = balancesOf(partsOf({ cards, leave }), payments);
    return {
      ...person,
      period,
      cards,
      leave,
      marks,
      payments,
      balances,
      standing: standingOf(marks, payments.length > 0 && isOwing(balances)),
      recount: recounts.find(({ user_id }) => user_id === person.id) ?? null,
    };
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

export function toSheet(worked: Worked): Sheet {
  const { period, cards, leave, payments, balances, ...person } = worked;
  const closed = cards.filter((card) => card.clock_out !== null);
  const byDay = Map.groupBy(closed, (card) => card.work_date);
  return {
    ...person,
    leave,
    days: daysOf(period).map((day) =>
      byDay.has(day) ? sumHours(byDay.get(day) ?? []).total : null,
    ),
    weeks: workweeksOf(closed),
    hours: sumHours(partsOf(worked)),
    account: payments.length > 0 ? accountOf(partsOf(worked), balances) : null,
    exceptions: cards.flatMap(({ id, work_date, exceptions }) =>
      exceptions.map((kind) => ({ card_id: id, date: work_date, kind })),
    ),
  };
}

function workweeksOf(cards: PeriodCard[]): Sheet['weeks'] {
  return [...Map.groupBy(cards, (card) => card.counted_from)].map(([start, inWeek]) => {
    const lastAt = cards.findLastIndex(({ counted_from }) => counted_from === start);
    const shared = cards
      .slice(0, lastAt)
      .filter(({ counted_from, work_date }) => counted_from !== start && work_date >= start);
    return { start, ...sumHours(inWeek), shared: sumHours(shared).total };
  });
}

export async function fullSheet(
  db: Database,
  period: DateRange,
  userId: string,
  now: Date,
): Promise<FullSheet> {
  const worked = await readOnePeriod(db, period, userId);
  const { items } = await listCards(db, userId, { period, limit: WHOLE_LIST }, now);
  const lapsed = lapsedMark(worked);

  return {
    ...toSheet(worked),
    period,
    balances: worked.balances,
    fingerprint: fingerprintOf(worked),
    cards: items.toReversed().map((card) => ({
      ...card,
      // A void card has changed if the sign-off included it. Any other card has changed if the sign-off did not.
      has_changed:
        lapsed !== undefined && wasSeen(card, lapsed.fingerprint) === (card.voided_at !== null),
    })),
  };
}

/** The last approval, or else the last sign-off, if the hours have changed since. */
function lapsedMark({ standing, marks }: Worked): Worked['marks'][number] | undefined {
  if (standing.status !== 'reopened') return undefined;
  return marks.findLast(({ kind }) => kind === 'approval') ?? marks.at(-1);
}
