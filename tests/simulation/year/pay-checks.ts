// The payroll files add up to what is owed, by person and by code.
import { expect } from 'vitest';
import { modelPay } from '#tests/support/pay-model.ts';
import { dayOf } from './money-model.ts';
import type { Year } from './year.ts';

const RULE = {
  starts_on: '2000-01-01',
  rounding_minutes: 0,
  deduct_breaks: true,
  workweek_start: 3,
};
const CODES: Record<string, string> = { on_site: 'SITE', travel: 'TRAVEL' };

/** What people were told had been saved, and what the payroll files have paid. */
export class PayModel {
  readonly holidays = new Set<string>();
  /** By "person day", the code of a day of leave. */
  readonly leave = new Map<string, string>();
  /** By person. The last day is blank while they are employed. */
  readonly jobs = new Map<string, { first: string; last: string }[]>();
  readonly periodsRun = new Set<string>();
  /** Minutes, by "name period code". */
  readonly paid: Record<string, number> = {};

  isEmployed(person: string, day: string) {
    return this.jobs.get(person)!.some(({ first, last }) => first <= day && day <= (last || day));
  }
}

/** The server's cards, each with the minutes that the manual says it pays. */
export async function paidCardsOf({ company, pay }: Year) {
  const rows = await company.sql(
    `select to_jsonb(card)::text as card from time_cards as card
     where voided_at is null and user_id = any ($1::text::uuid[])`,
    `{${[...pay.jobs.keys()].join()}}`,
  );
  const cards = rows.map(({ card }) => JSON.parse(String(card)));
  return [...Map.groupBy(cards, ({ user_id }) => user_id)].flatMap(([person, own]) => {
    const overtimeByCard: Record<string, number> = {};
    const { byCard } = modelPay(own, [RULE], overtimeByCard);
    return own.map((card) => ({
      ...card,
      person,
      minutes: byCard[card.id],
      overtime: overtimeByCard[card.id],
    }));
  });
}

export async function checkPayroll(year: Year, periodOf: (day: string) => string) {
  const { pay } = year;
  const names = await year.company.sql('select id, full_name from profiles');
  const owed: Record<string, number> = {};
  function owe(person: string, day: string, code: string, minutes: number) {
    const key = `${names.find(({ id }) => id === person)!.full_name} ${periodOf(day)} ${code}`;
    if (pay.periodsRun.has(periodOf(day))) owed[key] = (owed[key] ?? 0) + minutes;
  }

  for (const { person, clock_in, kind, minutes, overtime } of await paidCardsOf(year)) {
    owe(person, dayOf(clock_in), CODES[kind], minutes - overtime);
    owe(person, dayOf(clock_in), `${CODES[kind]} overtime`, overtime);
  }
  for (const person of pay.jobs.keys())
    for (const day of pay.holidays)
      if (pay.isEmployed(person, day)) owe(person, day, 'HOLIDAY', 480);
  for (const [key, code] of pay.leave) {
    const [person, day] = key.split(' ');
    const isPaid = pay.isEmployed(person, day)
      ? !pay.holidays.has(day)
      : day < pay.jobs.get(person)![0].first;
    if (isPaid && code !== 'UNPAID') owe(person, day, code, 480);
  }

  const isOurs = (key: string) =>
    names.some(
      ({ id, full_name }) => pay.jobs.has(id as string) && key.startsWith(`${full_name} `),
    );
  const counted = (sums: Record<string, number>) =>
    Object.fromEntries(
      Object.entries(sums).filter(([key, minutes]) => minutes !== 0 && isOurs(key)),
    );
  expect(counted(pay.paid), 'The payroll files differ from what is owed').toEqual(counted(owed));
}
