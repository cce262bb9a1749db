import SQLite from 'better-sqlite3';

export const DISK_IS_FULL =
  "This device's disk is full or failing. Free some space, then try again.";

function hasCode(error: unknown, pattern: RegExp): boolean {
  return error instanceof SQLite.SqliteError && pattern.test(error.code);
}

export function isDamage(error: unknown): boolean {
  return hasCode(error, /^SQLITE_(CORRUPT|NOTADB)/);
}

/** True if the first page cannot be read, which can mean either a wrong key or damage. */
export function isUnreadable(error: unknown): boolean {
  return hasCode(error, /^SQLITE_NOTADB/);
}

/** What to tell the user of a fault in the disk or the file. Null for any other error. */
export function explainDiskFault(error: unknown): string | null {
  if (isDamage(error))
    return "This device's database is damaged, and is being rebuilt. Try again in a moment.";
  if (
    hasCode(error, /^SQLITE_(FULL|IOERR)/) ||
    (error as NodeJS.ErrnoException | null)?.code === 'ENOSPC'
  )
    return DISK_IS_FULL;
  return null;
}
