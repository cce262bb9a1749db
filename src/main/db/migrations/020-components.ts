import { addColumn, addTable } from './helpers.ts';

const HOOK = ['hook_changes', 'hook_id', 'hook_throat', 'hook_saddle'] as const;
const ROPE = ['rope_changes', 'rope_id', 'rope_diameter', 'chain_length'] as const;

/**
 * The part that each hoist has now, as the server last said, so that it can be inspected before the
 * next sync. Unsent changes are laid over it when the database opens.
 */
function copyParts(
  kind: string,
  [counter, identifier, ...sizes]: typeof HOOK | typeof ROPE,
): string {
  const columns = [counter, identifier, ...sizes];
  return `insert into components (id, version, hoist_id, kind, number, identifier, unit, ${sizes.join()})
    select mirrored_id(id, '${kind} ' || cast(${counter} as integer)), 0, id, '${kind}', ${counter}, ${identifier},
      iif(coalesce(${sizes.join()}) is null, null, 'in'), ${sizes.join()}
    from (
      select id, ${columns.join()} from hoists
      where id not in (select row_id from server_rows where table_name = 'hoists')
      union all
      select row_id, ${columns.map((column) => `content ->> '${column}'`).join()} from server_rows
      where table_name = 'hoists' and content is not null
    )
    where ${counter} > 0 or coalesce(${identifier}, ${sizes.join()}) is not null`;
}

const IS_CRANE_TEMPLATE = `quickbase_record_id is null
  and (definition ->> 'purpose' is not null or key glob 'c0000000-0000-8000-8000-00000000000[123]')
  and id not in (select row_id from server_rows)`;

export const components = [
  addTable(
    'components',
    `hoist_id text not null default '', kind text not null default 'hook', number real not null default 0,
     identifier text, unit text, hook_throat text, hook_saddle text, rope_diameter text, chain_length text,
     fitted_on text, ticket_id text, same_as text, is_void integer not null default 0, created_at text, author_name text`,
  ),
  'create index components_by_hoist on components (hoist_id)',
  copyParts('hook', HOOK),
  copyParts('rope_or_chain', ROPE),
  ...[...HOOK, ...ROPE].flatMap((column) => [
    `alter table hoists drop column ${column}`,
    `update server_rows set content = json_remove(content, '$.${column}') where table_name = 'hoists'`,
    `delete from unfilled where table_name = 'hoists' and column_name = '${column}'`,
  ]),

  addColumn('inspections', 'amendment_reason', 'text'),
  addColumn('inspections', 'is_recent', 'integer not null default 1'),

  // As on the server: the limits that come with the app have changed.
  `update template_drafts set template = json_set(template, '$.from_version', template ->> 'from_version' + 1)
   where template ->> 'id' in (select id from form_templates where ${IS_CRANE_TEMPLATE})`,
  `update form_templates set template_version = cast(template_version + 1 as text) where ${IS_CRANE_TEMPLATE}`,
];
