// Compares the device's migrated schema with the declarations.
import SQLite from 'better-sqlite3';
import type { z } from 'zod';
import { AppError } from '#shared/platform/errors.ts';
import { shapeOf } from '#shared/platform/schema/column-shape.ts';
import type { Table } from '#shared/platform/schema/table.ts';
import { migrate } from '#main/db/migrate.ts';
import { toStoredValue } from '#main/sync/stored-rows.ts';
import { literal } from './literal.ts';

const ENGINES_OWN = ['id', 'version', 'generation', 'is_removed'];
const TYPES = { string: 'text', json: 'text', number: 'real', boolean: 'integer' };

/** Lines of a migration's source. */
export function sqliteChanges(tables: readonly Table[]): string[] {
  const database = new SQLite(':memory:');
  migrate(database);
  const columnsOf = database
    .prepare<[string], string>('select name from pragma_table_info(?)')
    .pluck();
  const changes = tables.flatMap((table) => changesOf(table, columnsOf.all(table.name)));
  database.close();
  return changes;
}

function changesOf(table: Table, stored: string[]): string[] {
  const declared = Object.keys(table.row.shape).concat(table.pendingDeletion ?? []);
  const stray = stored.find((name) => !declared.includes(name) && !ENGINES_OWN.includes(name));
  if (stray !== undefined)
    throw new AppError(
      'invalid',
      `${table.name}.${stray} is no longer declared. Drop it in a SQLite migration.`,
    );

  const added = declared.filter((name) => !stored.includes(name) && !ENGINES_OWN.includes(name));
  const call = (helper: string, ...parameters: string[]): string =>
    `${helper}(${[table.name, ...parameters].map((parameter) => JSON.stringify(parameter)).join(', ')})`;
  if (stored.length > 0) return added.map((name) => call('addColumn', name, typeOf(table, name)));
  return [call('addTable', added.map((name) => `"${name}" ${typeOf(table, name)}`).join(', '))];
}

/** With a default, for the rows that are there before the server has filled it in. */
function typeOf(table: Table, name: string): string {
  const schema = table.row.shape[name] as z.ZodType | undefined;
  if (schema === undefined) return 'integer not null default 0';
  const { kind, isNullable } = shapeOf(schema);
  if (isNullable) return TYPES[kind];

  const blanks = [table.fields[name]?.initial, '', 0, false, [], {}];
  const blank = toStoredValue(
    blanks.map((value) => schema.safeParse(value).data).find((value) => value !== undefined) ?? '',
  );
  return `${TYPES[kind]} not null default ${typeof blank === 'string' ? literal(blank) : blank}`;
}
