// Copies what can still be read out of a damaged file.
import type SQLite from 'better-sqlite3';
import { explainDiskFault, isDamage } from './faults.ts';

/** If the last row's number cannot be read, stop looking after this many missing rows in a row. */
const LONGEST_GAP = 100_000;

type Row = Record<string, unknown> & { rowid: number };

/** Fills the empty tables of `target`, and closes `damaged`. Returns the names of those that could not be read whole. */
export function salvage(
  damaged: SQLite.Database,
  target: SQLite.Database,
  tables: string[],
): string[] {
  try {
    return target.transaction(() => tables.filter((table) => !copyTable(damaged, target, table)))();
  } finally {
    damaged.close();
  }
}

function copyTable(damaged: SQLite.Database, target: SQLite.Database, table: string): boolean {
  const columnsIn = (file: SQLite.Database): string[] =>
    file.prepare<[string], string>('select name from pragma_table_info(?)').pluck().all(table);
  // The generation is not copied, so each row counts as stale, and the resync replaces or removes it.
  const wanted = columnsIn(target).filter((column) => column !== 'generation');
  const columns = ifReadable(() => columnsIn(damaged))?.filter((column) => wanted.includes(column));
  if (!columns?.length) return columns !== undefined;

  const insert = target.prepare(
    `insert into ${table} (${columns.join()}) values (${columns.map((column) => `@${column}`).join()})`,
  );
  const firstFrom = damaged.prepare<[number], Row>(
    `select rowid as rowid, ${columns.join()} from ${table} where rowid >= ? order by rowid limit 1`,
  );
  const last = ifReadable(() =>
    damaged.prepare<[], number>(`select max(rowid) from ${table}`).pluck().get(),
  );

  let isWhole = true;
  let lastRead = 0;
  for (let rowid = 1; rowid <= (last ?? lastRead + LONGEST_GAP); rowid++) {
    try {
      const row = firstFrom.get(rowid);
      if (row === undefined) break;
      rowid = Math.max(rowid, row.rowid);
      lastRead = rowid;
      insert.run(row);
    } catch (error) {
      // A full disk must stop the rescue. Otherwise readable rows would be skipped as damaged.
      if (explainDiskFault(error) !== null && !isDamage(error)) throw error;
      isWhole = false;
    }
  }
  return isWhole;
}

function ifReadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (isDamage(error)) return undefined;
    throw error;
  }
}
