import { sql } from 'kysely';
import type { Database } from './open.ts';

/** One transaction. */
export interface Writer {
  db: Database;
  /** Names a table to announce once the transaction has committed. */
  touch: (table: string) => void;
}

/** A user's database. Every write goes through `write`, so that screens are told of it. */
export class Store {
  readonly db: Database;
  private readonly announce: (tables: string[]) => void;

  constructor(db: Database, announce: (tables: string[]) => void) {
    this.db = db;
    this.announce = announce;
  }

  write<Result>(work: (writer: Writer) => Promise<Result>): Promise<Result> {
    return this.transact(this.db, work);
  }

  /** A faster write for rows that can be fetched again. A power loss may undo all of it, until the next `write`. */
  writeInBulk(work: (writer: Writer) => Promise<void>): Promise<void> {
    return this.db.connection().execute(async (db) => {
      await sql`pragma synchronous = NORMAL`.execute(db);
      await this.transact(db, work).finally(() => sql`pragma synchronous = FULL`.execute(db));
    });
  }

  private async transact<Result>(
    connection: Database,
    work: (writer: Writer) => Promise<Result>,
  ): Promise<Result> {
    const touched = new Set<string>();
    const result = await connection
      .transaction()
      .execute((db) => work({ db, touch: (table) => touched.add(table) }));
    if (touched.size > 0) this.announce([...touched]);
    return result;
  }
}
