import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { PayrollPreview, Selection } from '#shared/pay/payroll/calls.ts';
import { payrollCautions } from '#shared/pay/payroll/warnings.ts';
import { accountOf, balancesOf, isOwing, owedOf } from '#shared/pay/timesheets/balance.ts';
import { sumHours } from '#shared/pay/timesheets/overtime.ts';
import type { DateRange } from '#shared/platform/date-range.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import type { Database } from '#main/db/open.ts';
import { namesOfPeople } from '#main/features/platform/accounts/names.ts';
import { payCalendar, periodOn } from '#main/features/platform/settings/company.ts';
import { requireWholeHistory } from '#main/features/platform/sync/history.ts';
import { paidLeave } from '../leave/queries.ts';
import { heldCards } from '../time-cards/held-cards.ts';
import { paidCards } from '../time-cards/paid-cards.ts';
import { paymentsFor } from '../timesheets/payments.ts';
import { daysAround, splitCards } from '../timesheets/period-cards.ts';
import { partsOf, readPeriod, type Worked } from '../timesheets/sheets.ts';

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
  const cautions = payrollCautions({
    owing,
    leftOut,
    ofPeriod,
    skipped,
    held: await heldCards(db),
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

  for (const period of await otherPeriods(db, start)) {
    const payments = await paymentsFor(db, period, everyone);
    const hadRun = runs.some((run) => run.period_start === period.start);
    const people = period.start < start ? everyone : [...payments.keys()];
    const cards = await paidCards(db, people, daysAround(period));

    const leaveOf = await paidLeave(db, people, period);
    for (const userId of people) {
      const worked = splitCards(cards.get(userId) ?? [], period);
      const leave = leaveOf.get(userId) ?? [];
      if (!isOwing(balancesOf([...worked, ...leave], payments.get(userId) ?? []))) continue;
      if (hadRun || payments.has(userId)) adjusted.push(...(await readPeriod(db, period, userId)));
      // Otherwise hours from before the app did payroll would be listed forever.
      else if (
        period.start === previous ||
        leave.length > 0 ||
        worked.some((card) => card.keeps_total === 0)
      )
        skipped.add(period);
    }
    // Pause, so that the screen stays responsive while years of periods are read.
    await setImmediate();
  }
  return { adjusted, skipped: [...skipped] };
}

/** Earliest first: periods that have been paid, the one before `start`, and earlier ones with newly arrived cards. */
async function otherPeriods(db: Database, start: string): Promise<DateRange[]> {
  const days = await db
    .selectFrom('time_cards')
    .select('work_date as day')
    .where('keeps_total', '=', 0)
    .where('work_date', '<', start)
    .union(db.selectFrom('leave_days').select('day').where('day', '<', start))
    .union(db.selectFrom('payroll_lines').select('period_start as day'))
    .union(db.selectFrom('payroll_runs').select('period_start as day'))
    .execute();
  const periodOf = await payCalendar(db);
  const starts = new Set(
    [shiftDate(start, -1), ...days.map(({ day }) => day)].map((day) => periodOf(day).start),
  );
  starts.delete(start);
  return [...starts].sort().map(periodOf);
}

export function linesOf({ owing }: Plan): PayrollLine[] {
  return owing.flatMap(({ id, period, balances }) =>
    balances
      .filter(({ owed }) => owed !== 0)
      .map(({ week_start, pay_code, owed }) => ({
        user_id: id,
        period_start: period.start,
        week_start,
        pay_code,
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
