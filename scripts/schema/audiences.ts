// An audience as a row policy, and the triggers that tell a device when a row joins or leaves it.
import { NIL } from 'uuid';
import { recordOf, type Condition, type Table } from '#shared/platform/schema/table.ts';
import { literal } from './literal.ts';

const ME = '(select auth.uid())';
const IS_ACTIVE = '(select private.is_active())';
const IS_ADMIN = '(select private.is_admin())';

export function audienceSql(table: Table, tables: readonly Table[]): string[] {
  return [
    `create policy "its audience reads" on public.${table.name}
     for select to authenticated using (${whoReads(table)})`,
    ...desksReading(table),
    ...leaving(table),
    ...inheriting(table, tables),
  ];
}

/** A separate policy, because changing the audience's policy makes every device pull the table again. */
function desksReading({ name, desks }: Table): string[] {
  if (desks === undefined) return [];
  return [
    `create policy "its desks read" on public.${name}
     for select to authenticated using ((select private.has_desk(${desks.map(literal).join()})))`,
  ];
}

export function holds(condition: Condition = {}, row = ''): string[] {
  return Object.entries(condition).map(([column, value]) => `${row}${column} is ${value}`);
}

function whoReads(table: Table): string {
  const { name, audience } = table;
  const record = recordOf(table);
  // The record's own policies apply inside this one.
  if (record)
    return `exists (select from public.${record.table} where id = ${name}.${record.column})`;

  const orAdmin = (conditions: string[]): string => `(${conditions.join(' and ')}) or ${IS_ADMIN}`;
  switch (audience.of) {
    case 'office':
      return IS_ADMIN;
    case 'everyone':
      return audience.while ? orAdmin([...holds(audience.while), IS_ACTIVE]) : IS_ACTIVE;
    case 'owner': {
      const isMine = [`${audience.column} = ${ME}`, ...holds(audience.while)];
      if (!audience.evenIfInactive) isMine.push(IS_ACTIVE);
      return audience.private ? isMine.join(' and ') : orAdmin(isMine);
    }
    default:
      return orAdmin([`audience && array[${ME}, '${NIL}']`, IS_ACTIVE]);
  }
}

/** For a table whose rows go to particular people: a list of those of one row. */
function peopleOf({ name, audience }: Table, row: string): string {
  if (audience.of === 'office' || audience.of === 'everyone' || audience.of === 'part')
    throw new Error(
      `The audience of ${name} is "${audience.of}". Declare the same for its children.`,
    );
  if (audience.of !== 'owner') return `${row}audience`;
  if (audience.private) throw new Error(`${name} is private, and admins would read its children.`);
  const conditions = ['true', ...holds(audience.while, row)];
  return `(case when ${conditions.join(' and ')} then array[${row}${audience.column}] end)`;
}

function leaving({ name, audience }: Table): string[] {
  const when = (condition: string, call: string): string[] => [
    `create trigger record_leaving after update on public.${name}
     for each row when (${condition}) execute function private.${call}`,
  ];
  const all = (conditions: string[]): string => `(${conditions.join(' and ')})`;

  switch (audience.of) {
    case 'office':
    case 'part':
      return [];
    case 'everyone': {
      if (!audience.while) return [];
      const [was, is] = [all(holds(audience.while, 'old.')), all(holds(audience.while, 'new.'))];
      return when(`${was} and not ${is}`, 'record_removal()');
    }
    case 'owner': {
      const { column } = audience;
      const was = all([`old.${column} is not null`, ...holds(audience.while, 'old.')]);
      const is = all([
        `new.${column} is not distinct from old.${column}`,
        ...holds(audience.while, 'new.'),
      ]);
      return when(`${was} and not ${is}`, `record_leaving('${column}')`);
    }
    default:
      return when('not new.audience @> old.audience', "record_leaving('audience')");
  }
}

/** An inherited audience is the people of each row of `source` whose column `theirs` equals our column `ours`. */
interface Source {
  source: Table;
  ours: string;
  theirs: string;
  people: (row: string) => string;
}

function sourceOf({ name, audience, fields }: Table, tables: readonly Table[]): Source | null {
  if (audience.of !== 'parent' && audience.of !== 'open ticket') return null;
  const sourceName =
    audience.of === 'parent' ? fields[audience.column]?.references : 'service_tickets';
  const source = tables.find((table) => table.name === sourceName);
  if (source === undefined)
    throw new Error(`${name}.${audience.column} must be a reference to its parent.`);

  if (audience.of === 'parent')
    return { source, ours: audience.column, theirs: 'id', people: (row) => peopleOf(source, row) };
  const { daysAfter } = audience;
  const orLately = (row: string): string =>
    daysAfter ? ` or ${row}completed_at > private.app_now() - interval '${daysAfter} days'` : '';
  const people = (row: string): string =>
    `(case when ${row}status <> 'completed'${orLately(row)} then ${peopleOf(source, row)} end)`;
  return { source, ours: 'id', theirs: audience.column, people };
}

/** The argument of `private.finish_write`. Empty for a table that stores no audience. */
export function whenToSetAudience({ audience }: Table): string {
  if (audience.of === 'rule') return literal('always');
  if (audience.of === 'parent') return literal(audience.column);
  return audience.of === 'open ticket' ? literal('id') : '';
}

/** The function that lists an inherited audience, and the triggers that pass on changes to it. */
function inheriting(table: Table, tables: readonly Table[]): string[] {
  const from = sourceOf(table, tables);
  if (from === null) return [];
  const { source, ours, theirs, people } = from;

  // Without the lock, a child that is added while its parent is being reassigned would miss the change.
  const lock = theirs === 'id' ? ' for share' : '';
  const rows = `select ${people('')} as people from public.${source.name} where ${theirs} = ($1).${ours}${lock}`;
  const hasChanged = `(old.${theirs}, ${people('old.')}) is distinct from (new.${theirs}, ${people('new.')})`;
  const passOn = `execute function private.pass_audience_on('${table.name}', '${ours}', '${theirs}')`;
  return [
    `create function private.audience_of_${table.name}(public.${table.name}) returns uuid[]
     language sql set search_path = ''
     as $$ select array(select distinct unnest(people) from (${rows}) as sources order by 1) $$`,
    `create trigger audience_of_${table.name} after insert or delete on public.${source.name}
     for each row ${passOn}`,
    `create trigger new_audience_of_${table.name} after update on public.${source.name}
     for each row when (${hasChanged}) ${passOn}`,
  ];
}
