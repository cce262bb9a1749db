// What the next run of a pay period would pay: its own sheets, and changes to earlier paid ones.
import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { PayrollPreview, Selection } from '../../../shared/payroll/calls.ts';
import { payrollCautions } from '../../../shared/payroll/cautions.ts';
import type { DateRange } from '../../../shared/time/date-range.ts';
import { payPeriodOf } from '../../../shared/time/pay-period.ts';
import { shiftDate } from '../../../shared/time/wall-time.ts';
import { accountOf, balancesOf, isOwing, owedOf } from '../../../shared/timesheets/balance.ts';
import { sumHours } from '../../../shared/timesheets/overtime.ts';
import type { Database } from '../../db/open.ts';
import { paidCards } from '../time-cards/paid-cards.ts';
import { paymentsFor } from '../timesheets/payments.ts';
import { daysAround, splitCards } from '../timesheets/period-cards.ts';
import { readPeriod, type Worked } from '../timesheets/sheets.ts';
import { namesOfPeople } from '../users/names.ts';

export interface Plan {
  period: DateRange;
  /** Those that the run would pay. The period's own come first. */
  owing: Worked[];
  /** Those of the period that have cards or payments, and nothing owed. */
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
  const period = payPeriodOf(date);
  const ofPeriod = await readPeriod(db, period);
  const adjusted = await changedSincePaid(db, period);

  const owed = [...ofPeriod.filter(({ balances }) => isOwing(balances)), ...adjusted];
  const leftOut = owed.filter(({ standing }) => approved_only && standing.status !== 'approved');
  const owing = owed.filter((worked) => !leftOut.includes(worked));
  const skipped = await skippedPeriod(db, period, adjusted);
  const cautions = payrollCautions({ owing, leftOut, ofPeriod, skipped });
  const settled = ofPeriod.filter(
    ({ cards, balances }) => !isOwing(balances) && cards.length + balances.length > 0,
  );
  return { period, owing, settled, cautions };
}

/**
 * An earlier sheet is adjusted if it has been paid, or its period has had a run. Any other may have
 * been paid without the app's knowing, so only a run of its own period pays it.
 */
async function changedSincePaid(db: Database, before: DateRange): Promise<Worked[]> {
  const everyone = [...(await namesOfPeople(db)).keys()];
  const runs = await db.selectFrom('payroll_runs').select('period_start').execute();
  const paidPeriods = await db
    .selectFrom('payroll_lines')
    .select('period_start')
    .union(db.selectFrom('payroll_runs').select('period_start'))
    .orderBy('period_start')
    .execute();

  const changed: Worked[] = [];
  for (const { period_start } of paidPeriods.filter((paid) => paid.period_start < before.start)) {
    const period = payPeriodOf(period_start);
    const payments = await paymentsFor(db, period, everyone);
    const hadRun = runs.some((run) => run.period_start === period_start);
    const people = hadRun ? everyone : [...payments.keys()];
    const cards = await paidCards(db, people, daysAround(period));

    for (const userId of people) {
      const worked = splitCards(cards.get(userId) ?? [], period);
      if (isOwing(balancesOf(worked, payments.get(userId) ?? [])))
        changed.push(...(await readPeriod(db, period, userId)));
    }
    // No tap waits for the years to be gone through.
    await setImmediate();
  }
  return changed;
}

async function skippedPeriod(
  db: Database,
  { start }: DateRange,
  adjusted: Worked[],
): Promise<DateRange | null> {
  const last = payPeriodOf(shiftDate(start, -1));
  const isCovered = ({ id }: Worked): boolean =>
    adjusted.some((worked) => worked.id === id && worked.period.start === last.start);
  const unpaid = (await readPeriod(db, last)).filter(({ balances }) => isOwing(balances));
  return unpaid.every(isCovered) ? null : last;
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
      ...accountOf(worked.cards, worked.balances),
    })),
    owed: sumHours(plan.owing.map(({ balances }) => owedOf(balances))),
    cautions: plan.cautions,
    digest: digestOf(plan),
  };
}
