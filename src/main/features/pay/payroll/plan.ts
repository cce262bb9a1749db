import { hash } from 'node:crypto';
import { sql } from 'kysely';
import type { PayrollPreview, Selection } from '#shared/pay/payroll/calls.ts';
import { payrollCautions } from '#shared/pay/payroll/warnings.ts';
import { accountOf, isOwing, owedOf } from '#shared/pay/timesheets/balance.ts';
import { sumHours } from '#shared/pay/timesheets/overtime.ts';
import type { DateRange } from '#shared/platform/date-range.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import type { Database } from '#main/db/open.ts';
import { idsOf } from '#main/db/search.ts';
import { namesOfPeople } from '#main/features/platform/accounts/names.ts';
import { payCalendar, periodOn } from '#main/features/platform/settings/company.ts';
import { requireWholeHistory } from '#main/features/platform/sync/history.ts';
import { peopleLeftUnpaid } from '../leave/queries.ts';
import { heldHours } from '../time-cards/held-cards.ts';
import { partsOf, readPeriod, type Worked } from '../timesheets/sheets.ts';
import { owedPeopleByPeriod } from './past-periods.ts';

// What the next run of a pay period would pay: its own sheets, and changes to other paid ones.

export interface Plan {
  period: DateRange;
  /** The sheets that the run would pay, with this period's first. */
  owing: Worked[];
  /** This period's sheets that have cards or payments, but nothing owed. */
  settled: Worked[];
  cautions: string[];
}

export interface PayrollLine {
  user_id: string;
  period_start: string;
  week_start: string;
  pay_code: string;
  kind: string | null;
  minutes: number;
}

export async function planRun(db: Database, { date, approved_only }: Selection): Promise<Plan> {
  await requireWholeHistory(db);
  const period = await periodOn(db, date);
  const ofPeriod = await readPeriod(db, period);
  const { adjusted, skipped } = await owedElsewhere(db, period);

  const owed = [...ofPeriod.filter(({ balances }) => isOwing(balances)), ...adjusted];
  const leftOut = owed.filter(({ standing }) => approved_only && standing.status !== 'approved');
  const owing = owed.filter((worked) => !leftOut.includes(worked));
  const { early, late } = await peopleLeftUnpaid(db, idsOf(ofPeriod), period);
  const cautions = payrollCautions({
    beforeFirstDay: ofPeriod.filter(({ id, cards }) => early.includes(id) && cards.length > 0),
    afterLastDay: ofPeriod.filter(({ id }) => late.includes(id)),
    owing,
    leftOut,
    ofPeriod,
    skipped,
    held: await heldHours(db),
  });
  const settled = ofPeriod.filter(
    ({ cards, balances }) => !isOwing(balances) && cards.length + balances.length > 0,
  );
  return { period, owing, settled, cautions };
}

/**
 * A sheet from another period is adjusted if it has been paid, or if it is earlier and its period has had a run.
 * Any other sheet may have been paid outside the app, so only a run of its own period pays it.
 */
async function owedElsewhere(
  db: Database,
  { start }: DateRange,
): Promise<{ adjusted: Worked[]; skipped: DateRange[] }> {
  const everyone = [...(await namesOfPeople(db)).keys()];
  const runs = await db.selectFrom('payroll_runs').select('period_start').execute();
  const previous = (await periodOn(db, shiftDate(start, -1))).start;
  const adjusted: Worked[] = [];
  const skipped = new Set<DateRange>();

  const owed = await owedPeopleByPeriod(db, await otherPeriods(db, start), everyone);
  for (const [period, people] of owed) {
    const isEarlier = period.start < start;
    const hadRun = isEarlier && runs.some((run) => run.period_start === period.start);
    for (const { userId, wasPaid, hasNewWork } of people) {
      if (hadRun || wasPaid) adjusted.push(...(await readPeriod(db, period, userId)));
      // Otherwise hours from before the app did payroll would be listed forever.
      else if (isEarlier && (period.start === previous || hasNewWork)) skipped.add(period);
    }
  }
  return { adjusted, skipped: [...skipped] };
}

/** Earliest first: every earlier period from the first with a record, and any later one that has been paid. */
async function otherPeriods(db: Database, start: string): Promise<DateRange[]> {
  const periodOf = await payCalendar(db);
  const later = await db
    .selectFrom('payroll_lines')
    .select('period_start')
    .distinct()
    .where('period_start', '>', start)
    .orderBy('period_start')
    .execute();
  const { rows } = await sql<{ day: string }>`
    select min(day) as day from (
      select ${shiftDate(start, -1)} as day
      union all select (select work_date from time_cards where user_id = profiles.id order by clock_in limit 1) from profiles
      union all select min(day) from leave_days
      union all select min(day) from holidays
      union all select min(period_start) from payroll_lines
    )`.execute(db);

  const periods: DateRange[] = [];
  // The first card by its clock may be dated a day later than another.
  for (
    let period = periodOf(shiftDate(rows[0]?.day ?? start, -1));
    period.start < start;
    period = periodOf(shiftDate(period.end, 1))
  )
    periods.push(period);
  const paidLater = new Set(later.map(({ period_start }) => periodOf(period_start).start));
  paidLater.delete(start);
  return [...periods, ...[...paidLater].map(periodOf)];
}

export function linesOf({ owing }: Plan): PayrollLine[] {
  return owing.flatMap(({ id, period, balances }) =>
    balances
      .filter(({ owed }) => owed !== 0)
      .map(({ week_start, pay_code, kind, owed }) => ({
        user_id: id,
        period_start: period.start,
        week_start,
        pay_code,
        kind,
        minutes: owed,
      })),
  );
}

export function digestOf(plan: Plan): string {
  return hash('sha256', JSON.stringify(linesOf(plan)), 'base64url');
}

export function toPreview(plan: Plan): PayrollPreview {
  return {
    sheets: plan.owing.map((worked) => ({
      id: `${worked.id} ${worked.period.start}`,
      name: worked.name,
      period: worked.period,
      ...accountOf(partsOf(worked), worked.balances),
    })),
    owed: sumHours(plan.owing.map(({ balances }) => owedOf(balances))),
    cautions: plan.cautions,
    digest: digestOf(plan),
  };
}
