import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { recordOf } from '#shared/platform/schema/table.ts';
import type { Writer } from '../db/store.ts';
import { readServerRows, storePulledRows } from './overlay.ts';
import { PageSize } from './page-size.ts';
import { RowReader, rowsSchema } from './row-reader.ts';
import type { SyncContext, SyncedTable } from './rules.ts';
import { cursorOf, readSyncState } from './state.ts';

// After an update of the app, fetches a new column or table, and nothing that is here already.

const FULL_PAGE = 1000;

const pageSchema = rowsSchema.extend({ through: z.string().nullable() });
type Page = z.infer<typeof pageSchema>;

export class Filler {
  private readonly context: SyncContext;
  private readonly pageSize: PageSize;

  constructor(context: SyncContext) {
    this.context = context;
    this.pageSize = new PageSize(context.platform.clock, FULL_PAGE);
  }

  /** Call after a complete pull, so that the next pull brings any changes made during the fill. */
  async fillPage(): Promise<'more' | 'done' | 'server needs updating'> {
    const { store, rules, platform } = this.context;
    const due = await store.db
      .selectFrom('unfilled')
      .selectAll()
      .where('too_new_for', '<>', platform.version)
      .orderBy('filled_through')
      .execute();

    for (const table of rules.tables) {
      const marks = due.filter(({ table_name }) => table_name === table.name);
      if (marks.length === 0) continue;

      const marked = ['id', 'version', ...marks.map(({ column_name }) => column_name)];
      const isWhole = marks.some(({ column_name }) => column_name === 'id');
      if (isWhole && recordOf(table)) {
        // A new table of parts has come with its records.
        await store.db.deleteFrom('unfilled').where('table_name', '=', table.name).execute();
        continue;
      }
      const columns = Object.keys(table.row.shape).filter(
        (name) => isWhole || marked.includes(name),
      );
      const page = await this.request(table, columns, marks[0]?.filled_through ?? null);
      if (page === null) return 'server needs updating';
      await store.write((writer) => this.storePage(writer, table, page, isWhole));
      return 'more';
    }
    return 'done';
  }

  private async request(
    { name }: SyncedTable,
    columns: string[],
    after: string | null,
  ): Promise<Page | null> {
    const app_version = this.context.platform.version;
    const cursor = cursorOf(await readSyncState(this.context.store.db));
    return this.pageSize.fetch((page_size) =>
      this.context.session.exchange({
        send: (client) =>
          client.rpc('sync_fill', {
            table_name: name,
            columns,
            after,
            page_size,
            app_version,
            cursor,
          }),
        expect: pageSchema.nullable(),
      }),
    );
  }

  private async storePage(
    writer: Writer,
    table: SyncedTable,
    page: Page,
    isWhole: boolean,
  ): Promise<void> {
    const { db } = writer;
    const isDue = sql<SqlBool>`table_name = ${table.name} and too_new_for <> ${this.context.platform.version}`;
    if (page.through === null) await db.deleteFrom('unfilled').where(isDue).execute();
    else
      await db.updateTable('unfilled').set({ filled_through: page.through }).where(isDue).execute();

    const { generation } = await readSyncState(db);
    const reader = new RowReader(this.context, table, page, generation);
    const fetched = reader.read(0, reader.count);
    // The id and the version come first.
    const known = await readServerRows(
      db,
      table.name,
      fetched.map(([id]) => String(id)),
    );
    const lacking = Object.keys(table.row.shape).filter((name) => !reader.columns.includes(name));
    // A row that has changed since the last pull is left to the next one, which brings all of it.
    const rows = fetched.flatMap((values) => {
      const stored = known.get(String(values[0]));
      if (!isWhole && stored?.version !== values[1]) return [];
      return [[...values, ...lacking.map((name) => stored?.[name] ?? null)]];
    });
    await storePulledRows(writer, table.name, [...reader.columns, ...lacking], rows);
    await reader.noteUnreadable(writer);
  }
}
