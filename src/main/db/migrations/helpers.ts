// For the migrations after the first release. What one adds is filled in from the server.
import { pulledTable } from './pulled-table.ts';

function unfilled(table: string, column: string): string {
  return `insert into unfilled (table_name, column_name) values ('${table}', '${column}')`;
}

export function addTable(name: string, columns: string): string {
  return `${pulledTable(name, columns)}; ${unfilled(name, 'id')}`;
}

export function addColumn(table: string, name: string, type: string): string {
  return `alter table ${table} add column "${name}" ${type}; ${unfilled(table, name)}`;
}
