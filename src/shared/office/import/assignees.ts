// Finds the technician that a row names. An unclear name throws an error that the user can read.
import { plain } from '../../platform/search.ts';
import { keyOf } from './cells.ts';

export interface Assignee {
  id: string;
  full_name: string;
  email: string;
  quickbase_employee_id: string | null;
}

/** By employee ID, email or name. Where a row has several of them, they must be one person's. */
export function assigneeFinder(people: readonly Assignee[]): (cells: string[]) => string | null {
  const byKey = Map.groupBy(
    people.flatMap((person) => {
      const names = [person.full_name, person.email, person.quickbase_employee_id ?? ''];
      return [...new Set(names.map(keyOfName))].map((key) => ({ key, person }));
    }),
    ({ key }) => key,
  );
  const called = (cell: string): Assignee[] =>
    (byKey.get(keyOfName(cell)) ?? []).map(({ person }) => person);

  return (cells) => {
    const [first] = cells.filter((cell) => keyOf(cell) !== 'UNASSIGNED');
    if (first === undefined) return null;

    const sure = cells.findLast((cell) => called(cell).length === 1);
    const [person] = called(sure ?? first);
    if (person === undefined)
      throw new Error(`No active user has the employee ID, email or name "${first}".`);
    if (sure === undefined)
      throw new Error(`More than one user is called "${first}". Use the employee ID.`);

    const other = cells.find((cell) => {
      const others = called(cell);
      return others.length > 0 ? !others.includes(person) : !isShortFor(cell, person.full_name);
    });
    if (other === undefined) return person.id;
    const who =
      keyOfName(sure) === keyOfName(person.full_name) ? '' : `, who is ${person.full_name}`;
    throw new Error(`The row names two technicians: "${other}" and "${sure}"${who}.`);
  };
}

/** A name may be written "Last, First". */
function keyOfName(name: string): string {
  return keyOf(plain(name.split(',').reverse().join(' ')));
}

/** True for a short form of the name, as "Chris" and "C. Lee" are for Christine Lee. */
function isShortFor(cell: string, fullName: string): boolean {
  const names = keyOfName(fullName).split(' ');
  const words = keyOfName(cell).split(/[ .]+/);
  return words.every((word) => names.some((name) => name.startsWith(word)));
}
