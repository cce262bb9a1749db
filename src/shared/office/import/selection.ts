// Decides which of a file's sheets are read.
import { InvalidError } from '../../platform/errors.ts';
import type { ImportChoices } from './calls.ts';
import { layoutOf, type RememberedMatch } from './columns.ts';
import { findHeader, isSurelyNumber, type Header } from './header.ts';
import type { Sheet } from './sheet.ts';
import { REQUIRED } from './spellings.ts';

export interface Table {
  sheet: Sheet;
  header: Header;
  isRead: boolean;
}

/** One for each sheet that holds anything, in the file's order. */
export function selectTables(
  sheets: Sheet[],
  { kind, matches, sheets: chosen }: ImportChoices,
  remembered: readonly RememberedMatch[],
): Table[] {
  const tables = sheets.flatMap((sheet) => {
    const header = findHeader(sheet, kind, { matches, remembered });
    return header ? [{ sheet, header }] : [];
  });
  const [best] = tables.toSorted(
    (left, right) =>
      Number(left.sheet.isHidden) - Number(right.sheet.isHidden) ||
      right.header.score - left.header.score ||
      right.header.columns.length - left.header.columns.length,
  );
  if (best === undefined) throw new InvalidError('That file is empty.');

  const likeliestLayout = layoutOf(best.header.columns);
  const choices = new Map<string | null, boolean>(Object.entries(chosen));
  return tables.map(({ sheet, header }) => {
    const isList = layoutOf(header.columns) === likeliestLayout || isSurelyList(header);
    const isRead = choices.get(sheet.name) ?? (sheet.name === null || (isList && !sheet.isHidden));
    return { sheet, header, isRead };
  });
}

/** Keeps a staff list headed "No." and "Name" from being read as jobs. */
function isSurelyList({ kind, columns, problem }: Header): boolean {
  const number = columns.find(({ field }) => field === REQUIRED[kind][0]);
  return problem === null && number !== undefined && isSurelyNumber(number, kind);
}

/** What keeps the first of the sheets to read from being read. */
export function matchingProblem(tables: Table[]): (Table & { message: string }) | undefined {
  const table = tables.find(({ isRead, header }) => isRead && header.problem !== null);
  if (table === undefined) return undefined;
  const where = table.sheet.name === null ? '' : `Sheet "${table.sheet.name}": `;
  return { ...table, message: `${where}${table.header.problem}` };
}
