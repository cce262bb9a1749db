import { z } from 'zod';
import type { Writer } from '../db/store.ts';
import type { SyncContext, SyncedTable } from './rules.ts';
import { toStoredValue, type StoredValue } from './stored-rows.ts';

/** Rows as the server sends them: one list for each column. */
export const rowsSchema = z.object({
  columns: z.array(z.string()),
  lists: z.array(z.custom<unknown[]>(Array.isArray)),
});
export type Rows = z.infer<typeof rowsSchema>;

const UNSEEN: unknown = Symbol();

interface Column {
  name: string;
  schema: z.ZodType;
  list: unknown[];
  last: unknown;
  stored: StoredValue;
}

/** Checks each value against its column's schema. A value that repeats the one above it is not checked again. */
export class RowReader {
  readonly count: number;
  /** The columns of the rows that `read` returns. */
  readonly columns: string[];
  private readonly context: SyncContext;
  private readonly table: SyncedTable;
  private readonly sent: Column[];
  private readonly marks: StoredValue[];
  private readonly unreadable = new Set<string>();

  constructor(
    context: SyncContext,
    table: SyncedTable,
    { columns, lists }: Rows,
    generation: number,
  ) {
    this.context = context;
    this.table = table;
    this.count = lists[0]?.length ?? 0;
    this.sent = Object.entries<z.ZodType>(table.row.shape).flatMap(([name, schema]) => {
      const list = lists[columns.indexOf(name)];
      return list ? { name, schema, list, last: UNSEEN, stored: null } : [];
    });
    const marks = {
      generation,
      is_removed: 0,
      ...(table.pendingDeletion && { [table.pendingDeletion]: 0 }),
    };
    this.columns = [...this.sent.map(({ name }) => name), ...Object.keys(marks)];
    this.marks = Object.values(marks);
  }

  /** A row that cannot be read is skipped, so that it does not block all later rows. */
  read(start: number, end: number): StoredValue[][] {
    const rows: StoredValue[][] = [];
    for (let index = start; index < Math.min(end, this.count); index++) {
      if (this.sent.every((column) => this.readValue(column, column.list[index])))
        rows.push([...this.sent.map(({ stored }) => stored), ...this.marks]);
    }
    return rows;
  }

  /** Marks the columns where a value could not be read, so that the next version of the app fetches them again. */
  async noteUnreadable({ db }: Writer): Promise<void> {
    const mark = { table_name: this.table.name, too_new_for: this.context.platform.version };
    for (const column_name of this.unreadable)
      await db
        .replaceInto('unfilled')
        .values({ ...mark, column_name })
        .execute();
  }

  private readValue(column: Column, value: unknown): boolean {
    if (value === column.last) return true;
    const { name, schema } = column;
    const { data, error } = z.safeParse(
      schema instanceof z.ZodCatch ? schema.unwrap() : schema,
      value,
    );
    if (error && !(schema instanceof z.ZodCatch)) {
      const { log } = this.context.platform;
      log.error(`Skipped a row of ${this.table.name}, for its ${name}`, z.prettifyError(error));
      return false;
    }
    if (error) this.unreadable.add(name);
    column.last = value;
    column.stored = toStoredValue(error ? schema.parse(value) : data);
    return true;
  }
}
