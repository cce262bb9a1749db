// Reads single cells. What cannot be read throws, naming the value.
import { plain } from '../search.ts';

/** For comparing numbers and names, whatever their case and spacing. */
export function keyOf(text: string): string {
  return text.normalize().replace(/\s+/g, ' ').trim().toUpperCase();
}

export function cleanCell(cell: string): string {
  return (
    cell
      .normalize()
      .replace(/[\u200B\uFEFF]/g, '')
      .replace(/[\u00A0\u202F]/g, ' ')
      .trim()
      // Excel's way to keep leading zeros in a CSV file.
      .replace(/^="(.*)"$/, '$1')
  );
}

/** What a spreadsheet saves for a formula that failed, or for a figure too wide for its column. */
export function isSpreadsheetError(cell: string): boolean {
  return /^#(N\/A|NAME\?|(DIV\/0|NULL|NUM|REF|VALUE|SPILL|CALC)!|##+)$/.test(cell);
}

/** A ticket's or job's number is a name, but a spreadsheet may have dressed it as a figure. */
export function readNumber(cell: string): string {
  return cell
    .normalize('NFKC')
    .replace(/^#\s*/, '')
    .replace(/^(\d+)[.,]00?$/, '$1')
    .replace(/^(\d+),(\d{1,2})$/, '$1.$2');
}

/** A CSV file holds what the screen showed: 4,101 for 4101, and 1.2E+11 with its digits gone. */
export function looksFormatted(number: string): boolean {
  const isScientific = /^\d([.,]\d+)?E\+\d+$/i.test(number);
  return isScientific || /^[1-9]\d{0,2}([,.\s]\d{3})+([.,]00?)?$/.test(number);
}

export interface Assignee {
  id: string;
  full_name: string;
  email: string;
  quickbase_employee_id: string | null;
}

/** Finds people by employee ID, email or name. A name may be written "Last, First". */
export function assigneeFinder(people: readonly Assignee[]): (cell: string) => string | null {
  const keyOfName = (name: string): string => keyOf(plain(name.split(',').reverse().join(' ')));
  const names = people.flatMap(({ id, full_name, email, quickbase_employee_id }) =>
    [full_name, email, quickbase_employee_id ?? ''].map((name) => ({ id, key: keyOfName(name) })),
  );
  const byKey = Map.groupBy(names, ({ key }) => key);

  return (cell) => {
    if (cell === '' || keyOf(cell) === 'UNASSIGNED') return null;
    const [id, another] = new Set(byKey.get(keyOfName(cell))?.map((name) => name.id));
    if (id === undefined)
      throw new Error(`No active user has the employee ID, email or name "${cell}".`);
    if (another !== undefined)
      throw new Error(`More than one user is called "${cell}". Use the employee ID.`);
    return id;
  };
}
