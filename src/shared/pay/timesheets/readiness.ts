// What stands between a period's timesheets and their approval.
import type { Sheet } from './calls.ts';
import { exceptionSchema, type CardException } from './exceptions.ts';

export function isReadyToApprove({ standing, exceptions }: Sheet): boolean {
  return standing.status === 'signed' && exceptions.length === 0;
}

interface ExceptionGroup {
  kind: CardException;
  /** One for each sheet, with the date of its first such card. */
  items: { kind: CardException; sheet: Sheet; date: string; cards: number }[];
}

/** The most serious kind first. Approving a sheet accepts its exceptions. */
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
