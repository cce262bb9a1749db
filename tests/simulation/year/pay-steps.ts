// What the office does to cards, leave, holidays and people, and its payroll runs.
import { daysOf } from '#shared/platform/date-range.ts';
import { payPeriodOf } from '#shared/platform/settings/pay-period.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { approve, at, correct, enter, issue } from '#tests/support/payroll.ts';
import { checkPayroll } from './pay-checks.ts';
import type { Step, Year } from './year.ts';

const periodOf = (day: string) => payPeriodOf(day, []).start;
const somePerson = ({ random, pay }: Year) => random.pick([...pay.jobs.keys()])!;

/** Up to three weeks before or after today, and within the year. */
function someDay({ random, today }: Year) {
  const day = shiftDate(today, random.below(43) - 21);
  return day < '2031-01-03' ? today : day;
}

/** Those who have no tablet. */
function someHelper({ random, pay, technicians }: Year) {
  return random.pick([...pay.jobs].filter(([id]) => !technicians.some((one) => one.id === id)));
}

async function hire(year: Year) {
  const person = await year.company.hire();
  year.pay.jobs.set(person.id, [{ first: year.today, last: '' }]);
}

/** Pays each period that has ended and has had no run, or else adjusts the latest. */
export async function runPayroll(year: Year) {
  const { admin, pay, today } = year;
  if (year.offline.has(admin)) return;
  await admin.sync();
  const ended = daysOf({ start: '2031-01-03', end: shiftDate(periodOf(today), -1) }).map(periodOf);
  for (const date of new Set(ended)) {
    if (pay.periodsRun.has(date) && date !== ended.at(-1)) continue;
    if ((await admin.call('payroll.preview', { date })).sheets.length === 0) continue;
    pay.periodsRun.add(date);
    for (const row of (await issue(admin, date, { layout: 'code' })).rows.slice(0, -1)) {
      const key = `${row.Name} ${row['Period Start']} ${row['Payroll Code']}`;
      const [total, overtime] = [row['Total Hours'], row['Overtime Hours']].map((hours) =>
        Math.round(Number(hours) * 60),
      );
      pay.paid[key] = (pay.paid[key] ?? 0) + total - overtime;
      pay.paid[`${key} overtime`] = (pay.paid[`${key} overtime`] ?? 0) + overtime;
    }
  }
  if (ended.length > 0) await checkPayroll(year, periodOf);
}

export const PAY_STEPS: Record<string, [number, Step]> = {
  'enter a long week': [
    3,
    async (year) => {
      const person = year.random.pick(year.technicians)!.id;
      for (let daysAgo = 2; daysAgo < 6; daysAgo++)
        await enter(year.admin, person, at(shiftDate(year.today, -daysAgo), '05:00'), 13);
    },
  ],
  'correct a card': [
    6,
    async ({ admin, random }) => {
      const cards = admin.sql(`
        select id, kind from time_cards where work_date > '2031' and voided_at is null
        order by clock_in desc, clock_out limit 20`);
      const card = random.pick(cards as { id: string; kind: string }[]);
      const kind = card?.kind === 'travel' ? 'on_site' : 'travel';
      if (card) await correct(admin, card.id, random.chance(0.7) ? { kind } : { is_void: true });
    },
  ],
  'add or remove a holiday': [
    5,
    async (year) => {
      const { holidays } = year.pay;
      const day = year.random.chance(0.2) ? ([...holidays].at(-1) ?? someDay(year)) : someDay(year);
      // What was billed on a day is not looked at again when that day becomes a holiday.
      const isBilled =
        year.admin.sql(`select 1 from billing_lines where day = '${day}'`).length > 0;
      if (isBilled) return;
      const is_void = holidays.has(day);
      await year.admin.call('holidays.set', { day, name: 'Holiday', minutes: 480, is_void });
      holidays[is_void ? 'delete' : 'add'](day);
    },
  ],
  'enter leave, or take it back': [
    6,
    async (year) => {
      const { random, pay } = year;
      const person = somePerson(year);
      const around = random.chance(0.4) ? [...pay.holidays].at(-1) : undefined;
      const start = shiftDate(around ?? someDay(year), -1);
      const days = daysOf({ start, end: shiftDate(start, random.below(4)) });
      const kind = random.pick(['vacation', 'sick', 'unpaid'] as const)!;
      const minutes = random.chance(0.85) ? 480 : 0;
      await year.admin.call('leave.set', { people: [person], days, kind, minutes });
      for (const day of days)
        if (minutes === 0) pay.leave.delete(`${person} ${day}`);
        else pay.leave.set(`${person} ${day}`, kind.toUpperCase());
    },
  ],
  'mark someone out': [
    2,
    async (year, desk) => {
      const [user_id, day] = [year.random.pick(year.technicians)!.id, year.today];
      if (year.desks.some((one) => year.offline.has(one))) return;
      await year.syncAll();
      await desk.call('leave.markOut', { user_id, days: [day], kind: 'sick' });
      if (!year.pay.leave.has(`${user_id} ${day}`)) year.pay.leave.set(`${user_id} ${day}`, 'SICK');
      await year.syncAll();
    },
  ],
  hire: [1, hire],
  'deactivate someone, or bring them back': [
    3,
    async (year) => {
      const [id, jobs] = someHelper(year)!;
      const job = jobs.at(-1)!;
      await year.company.sql(
        `update profiles set is_active = ${job.last !== ''} where id = $1`,
        id,
      );
      if (job.last === '') job.last = year.today;
      else jobs.push({ first: year.today, last: '' });
    },
  ],
  'approve a timesheet': [
    2,
    (year) => approve(year.admin, somePerson(year), shiftDate(year.today, -7)),
  ],
  'run payroll': [4, runPayroll],
};
