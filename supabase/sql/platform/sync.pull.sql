-- All of this runs as the caller, so the row policies alone decide what a device gets.

-- Everything that widens or narrows what a user may read. When it changes, the device starts over.
create function private.scope_version() returns text
language sql stable set search_path = ''
as $$
  select case
    when private.is_admin() then 'admin'
    when private.has_desk('dispatch') then 'dispatch'
    when private.has_desk('payroll') then 'payroll'
    when private.is_active() then 'technician'
    else 'inactive'
  end
$$;

create function private.can_see_row(table_name text, row_id uuid) returns boolean
language plpgsql stable set search_path = ''
as $$
declare
  is_visible boolean;
begin
  execute format('select exists (select from public.%I where id = $1)', table_name)
  into is_visible
  using row_id;
  return is_visible;
end
$$;

-- The tables that may have changed since the snapshot `since`, in the order in which they are pulled.
create function private.pull_steps(since pg_snapshot) returns table (step integer, name text, weight integer)
language plpgsql stable security definer set search_path = ''
as $$
begin
  return query
  select coalesce(synced.position, 1000000), latest.name, coalesce((synced.declaration ->> 'weight')::integer, 1)
  from private.latest_stamps as latest
  left join private.synced_tables as synced on synced.name = latest.name
  where latest.txid >= pg_snapshot_xmin(since)
  order by 1;
end
$$;

-- A table's columns as a device gets them, and the aggregates over rows `t` that give their values.
-- A page travels as one list for each column: half the size of objects, and quicker to build.
create function private.projection(table_name text, wanted text[], out columns text[], out aggregates text)
language plpgsql stable set search_path = ''
as $$
begin
  if table_name = 'sync_removals' then
    columns := array['table_name', 'row_id'];
    -- A removal is ignored if the caller can read the row again, as with a ticket that was reassigned back.
    aggregates := 'json_agg(t.table_name),
      json_agg(case when not private.can_see_row(t.table_name, t.row_id) then t.row_id end)';
    return;
  end if;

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

-- The next rows of one table that were committed between the cursor's two snapshots.
create function private.pull_rows(
  table_name text,
  pass jsonb,
  row_limit integer,
  out columns text[],
  out lists json,
  out row_count integer,
  out last_key jsonb
)
language plpgsql stable set search_path = ''
as $$
declare
  since pg_snapshot := pass ->> 'since';
  aggregates text;
begin
  select * into columns, aggregates from private.projection(table_name, null);
  execute format(
    $query$
      select
        json_build_array(%s),
        count(*),
        jsonb_build_object(
          'txid', ((array_agg(t.txid))[count(*)])::text,
          'id', (array_agg(t.id))[count(*)]
        )
      from (
        select * from public.%I
        where (txid, id) > ($3, $4)
          and txid < pg_snapshot_xmax($2)
          and not pg_visible_in_snapshot(txid, $1)
          and pg_visible_in_snapshot(txid, $2)
        order by txid, id
        limit $5
      ) as t
    $query$,
    aggregates,
    table_name
  )
  into lists, row_count, last_key
  using
    since,
    (pass ->> 'until')::pg_snapshot,
    coalesce((pass ->> 'txid')::xid8, pg_snapshot_xmin(since)),
    coalesce(pass ->> 'id', '00000000-0000-0000-0000-000000000000')::uuid,
    row_limit;
end
$$;

-- For each table: how many rows the caller can read, and a sum over their ids and versions.
-- The app has this rule too, as `checksumOf`. sync-agreement.test.ts checks that they agree.
create function private.checksums() returns jsonb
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
        from public.%I
      $query$,
      table_name
    )
    into checksum;
    checksums := checksums || jsonb_build_object(table_name, checksum);
  end loop;
  return checksums;
end
$$;

-- Stable, so that all of it reads from one snapshot.
create function private.pull_page(cursor jsonb, page_size integer, with_checksums boolean) returns json
language plpgsql stable set search_path = ''
as $$
declare
  origin jsonb := jsonb_build_object(
    'epoch', (select epoch from private.sync_epoch),
    'scope', private.scope_version()
  );
  pass jsonb := origin || coalesce(nullif(cursor, 'null'), '{}');
  begins_pass boolean := not pass ? 'until';
  room integer := least(greatest(page_size, 1), 5000);
  changes json[] := '{}';
  source record;
  page record;
begin
  if private.predates_restore(pass) then
    return json_build_object('resync', true, 'server_time', private.app_now());
  elsif not pass @> origin or private.predates_pruning(pass) then
    -- Sending the epoch tells the device that the server has lost no data.
    return json_build_object('resync', true, 'server_time', private.app_now(), 'epoch', origin -> 'epoch');
  end if;

  if pass ? 'since' and not private.is_current_cursor(pass) then
    changes := changes || private.update_bulletin_removal(pass);
  end if;
  origin := origin || jsonb_build_object('oldest_app', private.oldest_app());

  -- Nothing is visible in the snapshot 1:1:, so a first pass takes every row.
  pass := jsonb_build_object('since', '1:1:', 'until', pg_current_snapshot()::text, 'step', 0) || pass || origin;

  for source in
    select * from private.pull_steps((pass ->> 'since')::pg_snapshot) where step >= (pass ->> 'step')::integer
  loop
    if source.step <> (pass ->> 'step')::integer then
      pass := (pass - array['txid', 'id']) || jsonb_build_object('step', source.step);
    end if;

    page := private.pull_rows(source.name, pass, (room - 1) / source.weight + 1);
    if page.row_count > 0 then
      changes := changes
        || json_build_object('table', source.name, 'columns', page.columns, 'lists', page.lists);
    end if;

    room := room - page.row_count * source.weight;
    if room <= 0 then
      pass := pass || page.last_key;
      exit;
    end if;
  end loop;

  return json_build_object(
    'resync', false,
    'server_time', private.app_now(),
    'oldest_app', private.oldest_app(),
    'changes', to_json(changes),
    'more', room <= 0,
    'cursor', case
      when room <= 0 then pass
      else origin || jsonb_build_object('since', pass -> 'until')
    end,
    -- Only a pass of one page leaves the device with exactly what this snapshot holds.
    'checksums', case when with_checksums and begins_pass and room > 0 then private.checksums() end
  );
end
$$;

-- One page of changes. `cursor` is what the last page returned, or null to get everything.
create function public.sync_pull(
  cursor jsonb default null,
  page_size integer default 1000,
  device jsonb default null,
  with_checksums boolean default false
)
returns json
language plpgsql set search_path = ''
as $$
declare
  page json;
begin
  perform private.require_session();

  -- Read the page before noting the device. Otherwise the checksums would count that uncommitted write.
  if private.is_too_old_to_pull(cursor, device) then
    page := private.ask_to_update(cursor);
  else
    page := private.pull_page(cursor, page_size, with_checksums);
  end if;
  if device <> 'null' then
    perform private.note_device(device);
    if cursor ? 'since' and not private.predates_restore(cursor) then
      perform private.note_receipts((device ->> 'id')::uuid, (cursor ->> 'since')::pg_snapshot);
    end if;
  end if;
  return page;
end
$$;

-- Some columns of one table, a page at a time, for an updated app that has just started to store them.
-- Null if this server lacks any of them, or the app is too old. `through` is null on the last page.
create function public.sync_fill(
  table_name text,
  columns jsonb,
  after uuid default null,
  page_size integer default 1000,
  app_version text default null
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
      from (select * from public.%I where id > $2 order by id limit $3) as t
    $query$,
    sent.aggregates,
    table_name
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
  public.sync_pull,
  public.sync_fill,
  private.scope_version,
  private.can_see_row,
  private.pull_steps,
  private.projection,
  private.pull_rows,
  private.pull_page,
  private.checksums
to authenticated;
