import { sql } from 'kysely';
import type { PayrollRun } from '#shared/pay/payroll/calls.ts';
import type { PayrollContent } from '#shared/pay/payroll/export-rows.ts';
import { PAY_CODES, sumHours } from '#shared/pay/timesheets/overtime.ts';
import type { DateRange } from '#shared/platform/date-range.ts';
import type { Database } from '#main/db/open.ts';
import { payCalendar } from '#main/features/platform/settings/company.ts';
import { isConfirmed, noSuchRun } from '#main/features/platform/sync/confirmed-run.ts';
import { unpack } from './content.ts';

const IS_CONFIRMED = isConfirmed('payroll_runs');

const minutesOf = (payCode: string) => sql<number>`(
  select total(minutes) from payroll_lines where run_id = payroll_runs.id and pay_code = ${payCode}
)`;

export async function runsOf(db: Database, { start }: DateRange): Promise<PayrollRun[]> {
  const adjusting = db
    .selectFrom('payroll_lines')
    .select('run_id')
    .where('period_start', '=', start);
  const runs = await db
    .selectFrom('payroll_runs')
    .select(['id', 'number', 'period_start', 'issuer_name', 'issued_at'])
    .select([IS_CONFIRMED.as('is_confirmed'), ...PAY_CODES.map((code) => minutesOf(code).as(code))])
    .where((run) => run('period_start', '=', start).or('id', 'in', adjusting))
    .orderBy('number')
    .execute();

  const periodOf = await payCalendar(db);
  return runs.map((run) => ({
    ...run,
    period: periodOf(run.period_start),
    is_confirmed: Boolean(run.is_confirmed),
    hours: sumHours([run]),
  }));
}

export async function confirmedRun(
  db: Database,
  id: string,
): Promise<{ number: number; period_start: string; content: PayrollContent }> {
  const run = await db
    .selectFrom('payroll_runs')
    .select(['number', 'period_start', 'content'])
    .where('id', '=', id)
    .where(IS_CONFIRMED)
    .executeTakeFirstOrThrow(noSuchRun);
  return { ...run, content: unpack(run.content) };
}
