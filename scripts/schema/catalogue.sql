-- Lists everything that supabase/sql and the declarations define, with the SQL that creates and drops it.
-- `stage` is the order of creation. An object whose `key` is unchanged is replaced without being dropped.
with roles (role) as (values ('anon'), ('authenticated'), ('service_role')),
routines as (
  select oid, oid::regprocedure::text as signature from pg_proc
  where pronamespace in ('public'::regnamespace, 'private'::regnamespace)
),
things (stage, key, making, dropping) as (
  select
    1,
    concat_ws(' ', signature, pg_get_function_arguments(oid), pg_get_function_result(oid)),
    concat_ws(
      E';\n',
      rtrim(pg_get_functiondef(oid), E'\n'),
      format('revoke all on routine %s from public, anon, authenticated', signature),
      (
        select format('grant execute on routine %s to %s', signature, string_agg(role, ', ' order by role))
        from roles where has_function_privilege(role, oid, 'execute')
      )
    ),
    'drop routine ' || signature
  from routines

  union all
  select
    2,
    -- One view may read another, so if any has changed, all are created again in order.
    concat_ws(' ', md5(string_agg(pg_get_viewdef(oid), '') over whole), oid::regclass),
    format(E'create view %s as\n%s', oid::regclass, rtrim(pg_get_viewdef(oid), ';')),
    'drop view ' || oid::regclass
  from pg_class
  where relkind = 'v' and relnamespace in ('public'::regnamespace, 'private'::regnamespace)
  window whole as (order by relname rows between unbounded preceding and unbounded following)

  union all
  select
    3,
    pg_get_triggerdef(oid),
    pg_get_triggerdef(oid),
    format('drop trigger %I on %s', tgname, tgrelid::regclass)
  from pg_trigger
  where tgfoid in (select oid from routines)

  union all
  select 4, making, making, concat(
    format('drop policy %I on %I.%I', policyname, schemaname, tablename),
    case policyname when 'its audience reads' then format(E';\ncall private.offer_again(%L)', tablename) end
  )
  from pg_policies, concat(
    format(
      E'create policy %I on %I.%I\nas %s for %s to %s',
      policyname, schemaname, tablename, lower(permissive), lower(cmd), array_to_string(roles, ', ')
    ),
    E'\nusing (' || qual || ')',
    E'\nwith check (' || with_check || ')'
  ) as making
  where schemaname in ('public', 'storage')

  union all
  select 5, 'grants on ' || oid::regclass, concat_ws(
    E';\n',
    format('revoke all on %s from anon, authenticated', oid::regclass),
    (
      select string_agg(format('grant %s on %s to %s', rights, oid::regclass, role), E';\n' order by role)
      from roles, lateral (
        select string_agg(name, ', ') as rights
        from unnest('{select, insert, update, delete}'::text[]) as name
        where has_table_privilege(role, oid, name)
      ) as granted
      where rights is not null
    )
  ), null
  from pg_class
  where relkind = 'r' and relnamespace = 'public'::regnamespace

  union all
  select 6, 'declaration of ' || name,
    format(E'update private.synced_tables set declaration = %L\nwhere name = %L', declaration, name), null
  from private.synced_tables

  union all
  select 7, kinds::text,
    format(
      E'insert into private.operation_kinds (kind, format, handler, table_name)\nvalues (%L, %s, %L, %L)',
      kind, format, handler, table_name
    ),
    format('delete from private.operation_kinds where kind = %L and format = %s', kind, format)
  from private.operation_kinds as kinds

  -- When a table's audience rule is new or has changed, its existing rows get their audience again.
  union all
  select 8, 'audience by ' || pg_get_functiondef(pg_proc.oid), format('call private.refresh_audience(%L)', name), null
  from private.synced_tables
  join pg_proc on proname = 'audience_of_' || name and pronamespace = 'private'::regnamespace
)
select * from things order by stage, case stage when 2 then split_part(key, ' ', 2)::regclass::oid end, key collate "C"
