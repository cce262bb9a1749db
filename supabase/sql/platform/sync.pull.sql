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

-- What a pull reads, in order: each table that may have changed since the snapshot `since`, and then the
-- removals from each table, in the opposite order. So no row arrives before, or stays after, what it refers to.
-- A record counts as changed when one of its parts has.
create function private.pull_sources(since pg_snapshot) returns table (name text, is_removals boolean, txid xid8)
language plpgsql stable security definer set search_path = ''
as $$
begin
  return query
  select changed.name, changed.is_removals, changed.txid
  from (
    select latest.name, false as is_removals, latest.txid from private.latest_stamps as latest
    union all
    select synced.name, true, (
      select removal.txid from public.sync_removals as removal
      where removal.table_name = synced.name order by removal.txid desc limit 1
    )
    from private.synced_tables as synced
    where exists (select from public.sync_removals as removal where removal.txid >= pg_snapshot_xmin(since))
  ) as changed
  join private.synced_tables as synced on synced.name = changed.name
  where changed.txid >= pg_snapshot_xmin(since) and not synced.declaration ? 'part_of'
  order by changed.is_removals, (synced.declaration ->> 'position')::integer * (1 - 2 * changed.is_removals::integer);
end
$$;

-- A condition on rows `t`: those committed between the two snapshots of `mark`, past the last one sent.
create function private.changed_within(mark jsonb, stamps text default 't') returns text
language sql immutable set search_path = ''
as $$
  select format(
    '(%1$I.txid, %1$I.id) > (%4$L::xid8, %5$L::uuid) and %1$I.txid < pg_snapshot_xmax(%3$L)
     and not pg_visible_in_snapshot(%1$I.txid, %2$L) and pg_visible_in_snapshot(%1$I.txid, %3$L)',
    stamps,
    mark ->> 'since',
    mark ->> 'until',
    coalesce((mark ->> 'txid')::xid8, pg_snapshot_xmin((mark ->> 'since')::pg_snapshot)),
    coalesce(mark ->> 'id', '00000000-0000-0000-0000-000000000000')
  )
$$;

-- The next changed rows of one table. A changed row that is too old for the device is sent as a removal.
create function private.pull_changes(target text, mark jsonb, cursor jsonb, room integer) returns private.page_part
language plpgsql stable set search_path = ''
as $$
declare
  is_first boolean := mark ->> 'since' = private.before_everything()::text;
  is_held text := private.held_condition(
    target, case when is_first then private.held_from(cursor, target) else private.sent_from(cursor, target) end
  );
  selection text := format(
    '(select t.*, t.txid as stamp, %s as is_held from public.%I as t where %s and %s order by txid, id limit $1)',
    is_held, target, private.changed_within(mark), case when is_first then is_held else 'true' end
  );
begin
  if not is_first and private.has_extra_stamps(target) then
    selection := selection || format(
      $query$
        union all (
          select t.*, stamps.txid, %s from private.extra_stamps as stamps join public.%I as t using (id)
          where stamps.table_name = %2$L and %s and pg_visible_in_snapshot(t.txid, %L)
          order by stamps.txid, id limit $1
        )
        order by stamp, id limit $1
      $query$,
      is_held, target, private.changed_within(mark, 'stamps'), mark ->> 'since'
    );
  end if;
  return private.send_rows(target, selection, room);
end
$$;

-- The next removals from one table. One is ignored if the caller can read the row again, as with a ticket that
-- was reassigned back.
create function private.pull_removals(target text, mark jsonb, room integer) returns private.page_part
language plpgsql stable set search_path = ''
as $$
declare
  part private.page_part;
begin
  execute format(
    $query$
      with picked as (
        select txid, id, row_id from public.sync_removals as t
        where table_name = %1$L and %2$s order by txid, id limit $1
      )
      select
        private.removals(%1$L, array(
          select row_id from picked where not exists (select from public.%1$I as t where t.id = picked.row_id)
        )),
        (select count(*) from picked),
        (select jsonb_build_object('txid', txid::text, 'id', id) from picked order by txid desc, id desc limit 1)
    $query$,
    target, private.changed_within(mark)
  )
  into part
  using room;
  return part;
end
$$;

-- Brings each table up to now, in order, until the page is full. `cursor.ahead` says how far each has got beyond
-- `cursor.since`. Every page starts again from the first table, so whatever a row refers to has arrived before it.
create function private.pull_current(inout cursor jsonb, inout room integer, out changes json[])
language plpgsql stable set search_path = ''
as $$
declare
  latest text := pg_current_snapshot();
  -- A first pull takes every row, and needs only the removals that were made after it began.
  rows_since text := case when cursor ? 'is_first' then private.before_everything()::text else cursor ->> 'since' end;
  source record;
  key text;
  mark jsonb;
  part private.page_part;
begin
  changes := '{}';
  for source in select * from private.pull_sources(rows_since::pg_snapshot) loop
    key := case when source.is_removals then '-' else '' end || source.name;
    mark := coalesce(
      cursor #> array['ahead', key],
      jsonb_build_object('since', case when source.is_removals then cursor ->> 'since' else rows_since end)
    );
    continue when source.txid < pg_snapshot_xmin((mark ->> 'since')::pg_snapshot);

    while mark ->> 'since' <> latest and room > 0 loop
      mark := jsonb_build_object('until', latest) || mark;
      if source.is_removals then
        part := private.pull_removals(source.name, mark, room);
      else
        part := private.pull_changes(source.name, mark, cursor, room);
      end if;
      changes := changes || part.changes;
      room := room - part.size;
      mark := case when room > 0 then jsonb_build_object('since', mark -> 'until') else mark || part.last_key end;
    end loop;

    cursor := cursor || jsonb_build_object(
      'ahead', coalesce(cursor -> 'ahead', '{}') || jsonb_build_object(key, mark)
    );
    if room <= 0 then
      return;
    end if;
  end loop;
  cursor := (cursor - array['ahead', 'is_first']) || jsonb_build_object('since', latest);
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
  changes json[] := '{}';
  current record;
  history record;
begin
  cursor := origin || coalesce(nullif(cursor, 'null'), '{}');
  if private.predates_restore(cursor) then
    return json_build_object('resync', true, 'server_time', private.app_now());
  elsif not cursor @> origin or private.predates_pruning(cursor) then
    -- Sending the epoch tells the device that the server has lost no data.
    return json_build_object('resync', true, 'server_time', private.app_now(), 'epoch', origin -> 'epoch');
  end if;

  if not cursor ? 'since' then
    cursor := cursor || jsonb_build_object(
      'since', pg_current_snapshot()::text, 'is_first', true, 'held', jsonb_build_object('*', private.window_start())
    );
  elsif not private.is_current_cursor(cursor) then
    changes := private.removals('bulletins', array[private.update_bulletin_id(cursor)]);
  end if;

  current := private.pull_current(
    private.with_wanted_settled(cursor) || jsonb_build_object('oldest_app', private.oldest_app()),
    least(greatest(page_size, 1), 5000)
  );
  history := private.pull_history(current.cursor, current.room);
  return json_build_object(
    'resync', false,
    'server_time', private.app_now(),
    'oldest_app', private.oldest_app(),
    'changes', to_json(changes || current.changes || history.changes),
    'is_current', current.room > 0,
    'has_news', cardinality(current.changes) > 0,
    'more', history.room <= 0,
    'cursor', history.cursor - 'wanted',
    'held_from', private.all_held_from(history.cursor),
    -- After a last page, the device has exactly what this snapshot holds.
    'checksums', case when with_checksums and history.room > 0 then private.checksums(history.cursor) end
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
    if cursor ? 'since' and not cursor ? 'is_first' and not private.predates_restore(cursor) then
      perform private.note_receipts((device ->> 'id')::uuid, (cursor ->> 'since')::pg_snapshot);
    end if;
  end if;
  return page;
end
$$;

grant execute on function
  public.sync_pull,
  private.scope_version,
  private.can_see_row,
  private.pull_sources,
  private.changed_within,
  private.pull_changes,
  private.pull_removals,
  private.pull_current,
  private.pull_page
to authenticated;
