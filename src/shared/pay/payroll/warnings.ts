import { formatRange, type DateRange } from '../../platform/date-range.ts';
import { formatHours } from '../time-cards/hours.ts';
import type { Sheet } from '../timesheets/calls.ts';
import type { CardException } from '../timesheets/exceptions.ts';

// What the office should know before it pays.

interface Named extends Pick<Sheet, 'name' | 'employee_id' | 'standing' | 'leave'> {
  deactivated_at: string | null;
  cards: readonly { work_date: string; exceptions: readonly CardException[] }[];
}

const MOST_PERIODS_NAMED = 4;

interface Findings {
  /** The sheets that the run would pay. */
  owing: readonly Named[];
  /** The sheets with hours owed that are left out because they are not approved. */
  leftOut: readonly Named[];
  /** Every sheet of the period. */
  ofPeriod: readonly Named[];
  /** Those who worked in the period, and whose first day is after one of its holidays. */
  beforeFirstDay: readonly Named[];
  /** Those who have leave in the period after their last day. */
  afterLastDay: readonly Named[];
  /** Earlier periods with hours that nothing has paid, and this run would not. Earliest first. */
  skipped: readonly DateRange[];
  /** The hours on held cards from deactivated users, in any period. */
  held: readonly { name: string; hours: number }[];
}

export function payrollCautions(findings: Findings): string[] {
  const { owing, leftOut, ofPeriod, skipped, held } = findings;
  const having = (kind: CardException): Named[] =>
    ofPeriod.filter(({ cards }) => cards.some(({ exceptions }) => exceptions.includes(kind)));
  const found = {
    'Not approved': owing.filter(({ standing }) => standing.status !== 'approved'),
    'Not approved, and left for a later run': leftOut,
    'Open cards, which count as no hours': having('open'),
    'Cards held out of pay until they are corrected': having('held'),
    'Leave on a day that was worked too': owing.filter(({ leave, cards }) =>
      leave.some(
        ({ kind, day }) => kind !== 'holiday' && cards.some(({ work_date }) => work_date === day),
      ),
    ),
    'Leave that dispatch entered, at 8 hours a day': owing.filter(
      ({ leave, standing }) =>
        standing.status !== 'approved' && leave.some(({ is_from_dispatch }) => is_from_dispatch),
    ),
    'Leave or holidays after their account was deactivated': owing.filter(
      ({ leave, deactivated_at }) =>
        deactivated_at !== null && leave.some(({ day }) => day > deactivated_at),
    ),
    'A holiday is before their first day, and is not paid': findings.beforeFirstDay,
    'Leave is after their last day, and is not paid': findings.afterLastDay,
    'No employee ID': owing.filter(({ employee_id }) => employee_id === null),
  };
  const cautions = Object.entries(found)
    .filter(([, sheets]) => sheets.length > 0)
    .map(([what, sheets]) => `${what}: ${[...new Set(sheets.map(({ name }) => name))].join(', ')}`)
    .concat(describeHeld(held));

  if (skipped.length === 0) return cautions;
  const named = skipped.slice(-MOST_PERIODS_NAMED).reverse().map(formatRange);
  const more =
    skipped.length > named.length ? `, and ${skipped.length - named.length} earlier` : '';
  return [
    ...cautions,
    `Hours that only a run of their own period pays: ${named.join('; ')}${more}`,
  ];
}

function describeHeld(held: Findings['held']): string[] {
  const people = held.map(({ name, hours }) => `${name} (${formatHours(hours)} hours)`);
  return people.length === 0
    ? []
    : [`Not paid until accepted under Held Work: ${people.join(', ')}`];
}
