import SQLite from 'better-sqlite3';
import {
  QUICKBASE_TABLES,
  TABLE_LABELS,
  TABLE_NAMES,
  type FieldDefinition,
} from '#shared/office/quickbase/app-tables.ts';
import type { Mapping } from '#shared/office/quickbase/mapping.ts';
import { invalidToken } from './api-error.ts';
import { idOf, Table, type Layout, type StoredRecord } from './table.ts';

export const DEMO_APP_ID = 'bdemoapp1';

interface SavedRecord {
  table_id: string;
  record_id: number;
  /** Null for a deleted record, whose id stays taken. */
  content: string | null;
}

/** The simulator's tables, laid out at first as the mapping says, and kept in a SQLite file. */
export class Realm {
  /** The apps that the token is assigned to, besides those that have tables. */
  readonly emptyApps = new Set<string>();
  private readonly tables = new Map<string, Table>();
  private readonly file: SQLite.Database;
  private readonly write: SQLite.Statement<[string, number, string | null]>;

  constructor(path: string, mapping: Mapping) {
    this.file = new SQLite(path);
    this.file.pragma('journal_mode = WAL');
    this.file.exec(`
      create table if not exists layouts (table_id text primary key, content text);
      create table if not exists records (
        table_id text, record_id integer, content text, primary key (table_id, record_id)
      );
    `);
    this.write = this.file.prepare('insert or replace into records values (?, ?, ?)');

    const saved = this.file.prepare<[], string>('select content from layouts').pluck().all();
    for (const layout of [
      ...mappedLayouts(mapping),
      ...saved.map((text) => JSON.parse(text) as Layout),
    ]) {
      this.tables.set(layout.id, new Table(layout));
    }
    this.load();
  }

  layouts(): Layout[] {
    return [...this.tables.values()].map((table) => table.layout);
  }

  layoutsOf(appId: string): Layout[] {
    const layouts = this.layouts().filter((layout) => layout.appId === appId);
    if (layouts.length === 0 && !this.emptyApps.has(appId)) throw invalidToken();
    return layouts;
  }

  /** Adds a table, or changes the fields of one. */
  saveLayout(layout: Layout): void {
    this.file
      .prepare('insert or replace into layouts values (?, ?)')
      .run(layout.id, JSON.stringify(layout));
    const table = this.tables.get(layout.id);
    if (table === undefined) this.tables.set(layout.id, new Table(layout));
    else table.layout = layout;
  }

  table(id: string): Table {
    const table = this.tables.get(id);
    if (table === undefined) throw invalidToken();
    return table;
  }

  save(table: Table, record: StoredRecord): void {
    this.write.run(table.id, idOf(record), JSON.stringify(record));
    table.put(record);
    table.lastRecordId = Math.max(table.lastRecordId, idOf(record));
  }

  remove(table: Table, recordId: number): void {
    this.write.run(table.id, recordId, null);
    table.records.delete(recordId);
  }

  atomically<Result>(work: () => Result): Result {
    return this.file.transaction(work)();
  }

  close(): void {
    this.file.close();
  }

  private load(): void {
    const saved = this.file.prepare<[], SavedRecord>('select * from records order by record_id');
    for (const { table_id, record_id, content } of saved.iterate()) {
      const table = this.tables.get(table_id);
      if (table === undefined) continue;
      table.lastRecordId = record_id;
      if (content !== null) table.put(JSON.parse(content) as StoredRecord);
    }
  }
}

function mappedLayouts(mapping: Mapping): Layout[] {
  return TABLE_NAMES.map((name) => {
    const { id, fields } = mapping.tables[name];
    const definitions: Record<string, FieldDefinition> = QUICKBASE_TABLES[name];
    const mapped = Object.entries<number>(fields).flatMap(([field, fieldId]) => {
      const definition = definitions[field];
      return definition ? [{ ...definition, id: fieldId }] : [];
    });
    return { id, appId: DEMO_APP_ID, name: TABLE_LABELS[name], fields: mapped };
  });
}
