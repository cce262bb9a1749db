// What the office should know before it pays.
import { formatRange, type DateRange } from '../date-range.ts';
import type { Sheet } from '../timesheets/calls.ts';
import type { CardException } from '../timesheets/exceptions.ts';

interface Named extends Pick<Sheet, 'name' | 'employee_id' | 'standing'> {
  cards: readonly { exceptions: readonly CardException[] }[];
}

const MOST_PERIODS_NAMED = 4;

interface Findings {
  /** Those that the run would pay. */
  owing: readonly Named[];
  /** Owed something, and left out because they are not approved. */
  leftOut: readonly Named[];
  /** Every sheet of the period. */
  ofPeriod: readonly Named[];
  /** Earlier periods with hours that nothing has paid, and this run would not. Earliest first. */
  skipped: readonly DateRange[];
}

export function payrollCautions({ owing, leftOut, ofPeriod, skipped }: Findings): string[] {
  const having = (kind: CardException): Named[] =>
    ofPeriod.filter(({ cards }) => cards.some(({ exceptions }) => exceptions.includes(kind)));
  const found = {
    'Not approved': owing.filter(({ standing }) => standing.status !== 'approved'),
    'Not approved, and left for a later run': leftOut,
    'Open cards, which count as no hours': having('open'),
    'Cards held out of pay until they are corrected': having('held'),
    'No employee ID': owing.filter(({ employee_id }) => employee_id === null),
  };
  const cautions = Object.entries(found)
    .filter(([, sheets]) => sheets.length > 0)
    .map(([what, sheets]) => `${what}: ${[...new Set(sheets.map(({ name }) => name))].join(', ')}`);

  if (skipped.length === 0) return cautions;
  const named = skipped.slice(-MOST_PERIODS_NAMED).reverse().map(formatRange);
  const more =
    skipped.length > named.length ? `, and ${skipped.length - named.length} earlier` : '';
  return [
    ...cautions,
    `Hours that only a run of their own period pays: ${named.join('; ')}${more}`,
  ];
}
