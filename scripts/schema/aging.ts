// What a table's `ages` means in SQL. supabase/sql/platform/sync.window.sql uses it.
import type { Table } from '#shared/platform/schema/table.ts';
import { holds } from './audiences.ts';

/** An expression for the day from which a row counts as history. It is null for a current row. */
export function dayOf({ ages }: Table, row: string): string | undefined {
  if (ages === undefined) return undefined;
  if (ages.by === undefined) return 'private.first_day_ever()';
  const dates = ages.by.map((column) => row + column);
  const day = dates.length > 1 ? `greatest(${dates.join(', ')})` : dates.join();
  if (ages.unless === undefined) return day;
  return `case when not (${holds(ages.unless, row).join(' or ')}) then ${day} end`;
}

/** When a row enters or leaves history for a reason other than age, as a reopened ticket does, its own rows follow. */
export function agingSql(table: Table, tables: readonly Table[]): string[] {
  const keepsOthers = tables.some(({ ages }) =>
    Object.values(ages?.with ?? {}).includes(table.name),
  );
  if (!keepsOthers) return [];
  const [before, after] = [dayOf(table, 'old.'), dayOf(table, 'new.')];
  return [
    `create trigger stamp_others after update on public.${table.name}
     for each row when ((${before}) is distinct from (${after}) and least(${before}, ${after}) < private.window_start())
     execute function private.stamp_rows_that_stay_with()`,
  ];
}
