// What stands between a period's timesheets and the payroll.
import type { Sheet } from './calls.ts';
import { exceptionSchema, type CardException } from './exceptions.ts';

export function isReadyToApprove({ standing, exceptions }: Sheet): boolean {
  return standing.status === 'signed' && exceptions.length === 0;
}

export function exportCautions(sheets: readonly Sheet[]): string[] {
  const worked = sheets.filter(({ hours, exceptions }) => hours.total > 0 || exceptions.length > 0);
  const found = {
    'Timesheets that are not approved': worked.filter(
      ({ standing }) => standing.status !== 'approved',
    ),
    'Open cards, which count as no hours': worked.flatMap(({ exceptions }) =>
      exceptions.filter(({ kind }) => kind === 'open'),
    ),
    'People with no employee ID': worked.filter(({ employee_id }) => employee_id === null),
  };
  return Object.entries(found)
    .filter(([, items]) => items.length > 0)
    .map(([what, items]) => `${what}: ${items.length}`);
}

interface ExceptionGroup {
  kind: CardException;
  /** One for each sheet, with the date of its first such card. */
  items: { kind: CardException; sheet: Sheet; date: string; cards: number }[];
}

/** The gravest kind first. Approving a sheet accepts its own. */
export function exceptionsToReview(sheets: readonly Sheet[]): ExceptionGroup[] {
  const unapproved = sheets.filter(({ standing }) => standing.status !== 'approved');
  return exceptionSchema.options
    .map((kind) => ({
      kind,
      items: unapproved.flatMap((sheet) => {
        const dates = sheet.exceptions
          .filter((found) => found.kind === kind)
          .map(({ date }) => date);
        return dates[0] === undefined ? [] : { kind, sheet, date: dates[0], cards: dates.length };
      }),
    }))
    .filter(({ items }) => items.length > 0);
}
