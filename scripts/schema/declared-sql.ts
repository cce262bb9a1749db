// The SQL that follows from the tables' declarations.
import { recordOf, type Table } from '#shared/platform/schema/table.ts';
import { agingSql, dayOf } from './aging.ts';
import { audienceSql, whenToSetAudience } from './audiences.ts';
import { literal } from './literal.ts';

export function declaredSql(tables: readonly Table[]): string {
  const statements = tables.flatMap((table, position) => [
    registration(table, position + 1),
    `grant select on public.${table.name} to authenticated`,
    ...stamps(table),
    ...limits(table),
    ...operations(table),
    ...audienceSql(table, tables),
    ...agingSql(table, tables),
  ]);
  return [...statements, 'call private.define_latest_stamps()'].join(';\n');
}

function registration(table: Table, position: number): string {
  const { name, row, fields, audience, editing, ownerOnly, weight = 1 } = table;
  const rules = Object.entries(fields).map(([field, { label, references, unique }]) => [
    field,
    { label, references, unique: unique || undefined },
  ]);
  const declaration = {
    position,
    part_of: recordOf(table) ?? undefined,
    day: dayOf(table, 't.'),
    stays_with: table.ages?.with,
    columns: Object.keys(row.shape),
    fields: Object.fromEntries(rules) as object,
    owner: audience.of === 'owner' ? audience.column : undefined,
    owner_only: ownerOnly,
    days_after: audience.of === 'open ticket' ? audience.daysAfter : undefined,
    edited_by: editing?.by,
    desk: editing?.desk,
    noun: editing?.noun,
    weight,
  };
  const json = literal(JSON.stringify(declaration));
  return `update private.synced_tables set declaration = ${json} where name = '${name}'`;
}

function stamps(table: Table): string[] {
  const { name } = table;
  return [
    // This must see what every other trigger has changed. Postgres can only order triggers by name, so
    // declarations.test.ts checks that no other sorts after it. No other trigger depends on its name.
    `create trigger write_stamp before insert or update on public.${name}
     for each row execute function private.finish_write(${whenToSetAudience(table)})`,
    recordOf(table)
      ? `create trigger stamp_record after insert or update or delete on public.${name}
         for each row execute function private.stamp_record_of_part()`
      : `create trigger record_deletion after delete on public.${name}
         for each row execute function private.record_removal()`,
  ];
}

/** Only for what people write: QuickBase may hold more in a field than the app would take. */
function limits({ name, fields }: Table): string[] {
  const limited = Object.entries(fields).filter(([, { max }]) => max !== undefined);
  if (limited.length === 0) return [];
  const parameters = limited.flatMap(([field, { label, max }]) => [field, label, String(max)]);
  return [
    `create trigger check_lengths before insert or update on public.${name}
     for each row when (auth.uid() is not null)
     execute function private.check_lengths(${parameters.map(literal).join()})`,
  ];
}

function operations({ name, editing, audience }: Table): string[] {
  const register = (kind: string, handler: string): string =>
    `insert into private.operation_kinds (kind, format, handler, table_name)
     values ('${kind}', 1, '${handler}', '${name}')`;

  if (editing === undefined) return [];
  if (editing.update === undefined) return [register(editing.create, 'create_row')];
  if (audience.of === 'owner' && audience.private)
    throw new Error(`${name} is private, and admins would read the history of its edits.`);
  const generic = [register(editing.create, 'create_row'), register(editing.update, 'update_row')];
  return [
    ...(editing.hasOwnHandlers ? [] : generic),
    `create trigger record_history after update on public.${name}
     for each row when (old.version <> new.version) execute function private.record_history()`,
  ];
}
