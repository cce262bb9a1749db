-- How rows travel to a device. All of this runs as the caller, so the row policies decide what is sent.

-- Nothing is visible in this snapshot.
create function private.before_everything() returns pg_snapshot
language sql immutable set search_path = ''
as $$ select '1:1:'::pg_snapshot $$;

-- A table's columns as a device gets them, and the aggregates over rows `t` that give their values.
-- A page travels as one list for each column: half the size of objects, and quicker to build.
create function private.projection(table_name text, wanted text[], out columns text[], out aggregates text)
language plpgsql stable set search_path = ''
as $$
begin
  select array_agg(sent order by place), string_agg(format(
    case
      when declaration -> 'owner_only' ? sent then 'json_agg(case when t.%2$I = (select auth.uid()) then t.%1$I end)'
      else 'json_agg(t.%1$I)'
    end,
    sent, declaration ->> 'owner'
  ), ', ' order by place)
  into columns, aggregates
  from private.synced_tables,
    jsonb_array_elements_text(declaration -> 'columns') with ordinality as declared (sent, place)
  where name = table_name and (wanted is null or sent = any (wanted));
end
$$;

-- The change that takes rows off a device. No ids make no change.
create function private.removals(target text, ids uuid[]) returns json[]
language sql immutable set search_path = ''
as $$
  select array(select json_build_object('table', target, 'removed', ids) where cardinality(ids) > 0)
$$;

-- The tables whose rows are parts of this table's, each with the column that says which row.
create function private.parts_of(target text) returns table (name text, link text)
language plpgsql stable set search_path = ''
as $$
begin
  return query
  select synced.name, declaration #>> '{part_of, column}' from private.synced_tables as synced
  where declaration #>> '{part_of, table}' = target;
end
$$;

-- Every part of these rows, with the parts of those parts.
create function private.send_parts(target text, ids uuid[]) returns json
language plpgsql stable set search_path = ''
as $$
declare
  parts json[] := '{}';
  part record;
  lists json;
  part_ids uuid[];
begin
  for part in select * from private.parts_of(target), private.projection(name, null) loop
    execute format(
      'select json_build_array(%s), array_agg(id) from public.%I as t where %I = any ($1)',
      part.aggregates, part.name, part.link
    )
    into lists, part_ids
    using ids;
    continue when part_ids is null;
    parts := parts || json_build_object(
      'table', part.name, 'columns', part.columns, 'lists', lists, 'parts', private.send_parts(part.name, part_ids)
    );
  end loop;
  return to_json(parts);
end
$$;

-- Sends as many of the selected rows as fit in `room`, each with all of its parts. `selection` gives at most $1
-- rows, with two more columns: the `stamp` that they are ordered by, before `id`, and whether each `is_held`.
create function private.send_rows(target text, selection text, room integer) returns private.page_part
language plpgsql stable set search_path = ''
as $$
declare
  declaration jsonb := (select synced.declaration from private.synced_tables as synced where name = target);
  weight integer := declaration ->> 'weight';
  sent record := private.projection(target, null);
  -- A row counts for more if it has parts, and for less if it is sent without its owner-only columns.
  varying_size text := coalesce(
    (
      select '$3 + ' || string_agg(format('(select count(*) from public.%I where %I = t.id)', name, link), ' + ')
      from private.parts_of(target)
    ),
    case when declaration ? 'owner_only' then
      format('case t.%I when (select auth.uid()) then $3 else 1 end', declaration ->> 'owner')
    end
  );
  most_rows integer := case when declaration ? 'owner_only' then room else (room - 1) / weight + 1 end;
  picked record;
  changes json[] := '{}';
begin
  if varying_size is null then
    selection := format('select *, $3 as row_size from (%s) as t', selection);
  else
    selection := format(
      $query$
        select * from (
          select *, sum(row_size) over (order by stamp, id) as filled
          from (select *, %s as row_size from (%s) as t offset 0) as sized
        ) as t
        where filled - row_size < $2
      $query$,
      varying_size, selection
    );
  end if;

  execute format(
    $query$
      with picked as materialized (%s)
      select *,
        array(select id from picked where not is_held) as too_old,
        (select coalesce(sum(row_size), 0)::integer from picked) as size,
        (select jsonb_build_object('txid', stamp::text, 'id', id) from picked order by stamp desc, id desc limit 1)
          as last_key
      from (select json_build_array(%s) as lists, array_agg(id) as ids from picked as t where is_held) as held
    $query$,
    selection, sent.aggregates
  )
  into picked
  using most_rows, room, weight;

  if picked.ids is not null then
    changes := changes || json_build_object(
      'table', target, 'columns', sent.columns, 'lists', picked.lists, 'parts', private.send_parts(target, picked.ids)
    );
  end if;
  return (changes || private.removals(target, picked.too_old), picked.size, picked.last_key);
end
$$;

-- For each table: how many rows the caller's device should hold, and a sum over their ids and versions.
-- The app has this rule too, as `checksumOf`. sync-agreement.test.ts checks that they agree.
create function private.checksums(cursor jsonb default '{}') returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  table_name text;
  checksum text;
  checksums jsonb := '{}';
begin
  for table_name in select name from private.synced_tables loop
    execute format(
      $query$
        select count(*) || ':' || coalesce(sum(('x' || right(id::text, 7))::bit(28)::bigint * version), 0) %% 2147483647
        from public.%I as t where %s
      $query$,
      table_name, private.held_now(cursor, table_name)
    )
    into checksum;
    checksums := checksums || jsonb_build_object(table_name, checksum);
  end loop;
  return checksums;
end
$$;

-- Some columns of one table, a page at a time, for an updated app that has just started to store them.
-- Null if this server lacks any of them, or the app is too old. `through` is null on the last page.
create function public.sync_fill(
  table_name text,
  columns jsonb,
  after uuid default null,
  page_size integer default 1000,
  app_version text default null,
  cursor jsonb default '{}'
)
returns json
language plpgsql stable set search_path = ''
as $$
declare
  wanted text[] := array(select jsonb_array_elements_text(columns));
  sent record := private.projection(table_name, wanted);
  -- If a table has owner-only columns, they are the large ones. Without them, a row has the normal weight.
  weight integer := (
    select case when declaration -> 'owner_only' ?| wanted is false then 1 else (declaration ->> 'weight')::integer end
    from private.synced_tables where name = table_name
  );
  page json;
begin
  perform private.require_session();
  if weight is null or (sent.columns @> wanted) is not true
    or private.is_older_version(app_version, private.oldest_app())
  then
    return null;
  end if;

  execute format(
    $query$
      select json_build_object(
        'columns', $1,
        'lists', case when count(*) > 0 then json_build_array(%s) else '[]' end,
        'through', case when count(*) = $3 then (array_agg(t.id))[count(*)] end
      )
      from (select * from public.%I as t where id > $2 and %s order by id limit $3) as t
    $query$,
    sent.aggregates,
    table_name,
    private.held_now(cursor, table_name)
  )
  into page
  using
    sent.columns,
    coalesce(after, '00000000-0000-0000-0000-000000000000'),
    (least(greatest(page_size, 1), 5000) - 1) / weight + 1;
  return page;
end
$$;

grant execute on function
  public.sync_fill,
  private.before_everything,
  private.projection,
  private.removals,
  private.parts_of,
  private.send_parts,
  private.send_rows,
  private.checksums
to authenticated;
