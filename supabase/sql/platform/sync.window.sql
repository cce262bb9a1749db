-- Which of the company's history a device holds. A table that `ages` gives each row a day, or none while the row
-- is current. A cursor's `held` gives the first day that the device has, by table, with `*` for all other tables.
-- Its `wanted` is an earlier day that the user has asked for. See docs/developer/sync.md.

create function private.first_day_ever() returns date
language sql immutable set search_path = ''
as $$ select date '0001-01-01' $$;

-- The start of the pay period 90 days ago, less eight days: its first workweek, and a card that runs into that.
create function private.window_start() returns date
language sql stable security definer set search_path = ''
as $$ select private.pay_period_start(private.app_now()::date - 90) - 8 $$;

create function private.held_from(cursor jsonb, target text) returns date
language plpgsql stable set search_path = ''
as $$
begin
  return coalesce((cursor #>> array['held', target])::date, (cursor #>> '{held, *}')::date, private.first_day_ever());
end
$$;

-- The first day from which the device has the rows of every table. Null if it has them all.
create function private.all_held_from(cursor jsonb) returns date
language sql stable set search_path = ''
as $$ select nullif(max(value::date), private.first_day_ever()) from jsonb_each_text(cursor -> 'held') $$;

-- Sets `wanted` to the first day that the device is to hold. A desk holds everything.
create function private.with_wanted_settled(cursor jsonb) returns jsonb
language sql stable set search_path = ''
as $$
  select cursor || jsonb_build_object('wanted', case
    when cursor ->> 'scope' in ('technician', 'inactive')
    then least(private.window_start(), (cursor ->> 'wanted')::date)
    else private.first_day_ever()
  end)
$$;

-- The first day of the changed rows that a device is sent. That includes the days that it is about to hold.
create function private.sent_from(cursor jsonb, target text) returns date
language sql stable set search_path = ''
as $$
  select case
    when cursor #>> '{moving, table}' = target then (cursor #>> '{moving, to}')::date
    else least(private.held_from(cursor, target), (cursor ->> 'wanted')::date)
  end
$$;

-- A condition on a table's rows `t`, by their own dates: that they are current, or from `first_day` or later.
create function private.is_from_day(declaration jsonb, first_day date) returns text
language sql immutable set search_path = ''
as $$ select format('((%1$s) >= %2$L::date or (%1$s) is null)', declaration ->> 'day', first_day) $$;

-- Runs as its owner, so that the answer does not change when a row joins or leaves the caller's audience.
create function private.ids_from_day(target text, first_day date) returns setof uuid
language plpgsql stable security definer set search_path = ''
as $$
begin
  return query execute format(
    'select id from public.%I as t where %s', target, private.is_from_day(private.declaration_of(target), first_day)
  );
end
$$;

-- The condition for a device that holds a table from `first_day`.
create function private.held_condition(target text, first_day date) returns text
language plpgsql stable set search_path = ''
as $$
declare
  declaration jsonb := (select synced.declaration from private.synced_tables as synced where name = target);
begin
  if not declaration ? 'day' or first_day <= private.first_day_ever() then
    return 'true';
  end if;
  return format('(%s)', concat_ws(' or ', private.is_from_day(declaration, first_day), (
    select string_agg(
      format('(t.%I in (select private.ids_from_day(%L, %L))) is true', link, other, first_day), ' or '
    )
    from jsonb_each_text(declaration -> 'stays_with') as others (link, other)
  )));
end
$$;

-- Makes the next pull look at the rows that stay with this one, and send or remove each.
create function private.stamp_rows_that_stay_with() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  kept record;
begin
  for kept in
    select name, link from private.synced_tables, jsonb_each_text(declaration -> 'stays_with') as others (link, other)
    where other = tg_table_name
  loop
    execute format(
      'insert into private.extra_stamps (table_name, id, txid)
       select %1$L, id, pg_current_xact_id() from public.%1$I where %2$I = $1
       on conflict (table_name, id) do update set txid = excluded.txid',
      kept.name, kept.link
    )
    using new.id;
  end loop;
  return null;
end
$$;

-- The same for the device that has this cursor. A part is held if its record is.
create function private.held_now(cursor jsonb, target text) returns text
language plpgsql stable set search_path = ''
as $$
declare
  part_of jsonb := (select declaration -> 'part_of' from private.synced_tables where name = target);
  of_record text;
begin
  if part_of is null then
    return private.held_condition(target, private.held_from(cursor, target));
  end if;
  of_record := private.held_now(cursor, part_of ->> 'table');
  return case of_record
    when 'true' then of_record
    else format(
      't.%I in (select id from public.%I as t where %s)', part_of ->> 'column', part_of ->> 'table', of_record
    )
  end;
end
$$;

-- The next table whose first day has to move, and from when to when. Null if there is none.
create function private.next_move(cursor jsonb) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select jsonb_build_object('table', name, 'from', held, 'to', wanted)
    from private.synced_tables,
      private.held_from(cursor, name) as held,
      cast(cursor ->> 'wanted' as date) as wanted
    where declaration ? 'day' and held <> wanted
    -- An old ticket arrives after the work that stays with it, and leaves before, so it is never seen without that.
    order by (declaration ? 'stays_with') <> (held > wanted), (declaration ->> 'position')::integer
    limit 1
  );
end
$$;

-- Fills what room is left on a page with older rows that the device should hold, or removals of those that it
-- should not. `cursor.moving` says how far that has got in one table.
create function private.pull_history(inout cursor jsonb, inout room integer, out changes json[])
language plpgsql stable set search_path = ''
as $$
declare
  move jsonb := cursor -> 'moving';
  goal jsonb := jsonb_build_object('*', cursor -> 'wanted');
  target text;
  is_dropping boolean;
  part private.page_part;
begin
  changes := '{}';
  while room > 0 and (move is not null or cursor -> 'held' is distinct from goal) loop
    move := coalesce(move, private.next_move(cursor));
    if move is null then
      cursor := cursor || jsonb_build_object('held', goal);
      exit;
    end if;

    target := move ->> 'table';
    is_dropping := (move ->> 'to')::date > (move ->> 'from')::date;
    part := private.send_rows(
      target,
      format(
        'select t.*, ''0''::xid8 as stamp, %L::boolean as is_held from public.%I as t
         where id > %L and %s and not %s order by id limit $1',
        not is_dropping, target, coalesce(move ->> 'id', '00000000-0000-0000-0000-000000000000'),
        private.held_condition(target, least(move ->> 'from', move ->> 'to')::date),
        private.held_condition(target, greatest(move ->> 'from', move ->> 'to')::date)
      ),
      room
    );
    changes := changes || part.changes;
    room := room - part.size;

    -- The device must not count on rows that have begun to leave, nor on those that have yet to arrive.
    if is_dropping or room > 0 then
      cursor := cursor || jsonb_build_object(
        'held', coalesce(cursor -> 'held', '{}') || jsonb_build_object(target, move -> 'to')
      );
    end if;
    move := case when room <= 0 then move || jsonb_build_object('id', part.last_key -> 'id') end;
  end loop;
  cursor := jsonb_strip_nulls(cursor || jsonb_build_object('moving', move));
end
$$;

grant execute on function
  private.first_day_ever,
  private.window_start,
  private.held_from,
  private.all_held_from,
  private.with_wanted_settled,
  private.sent_from,
  private.is_from_day,
  private.ids_from_day,
  private.held_condition,
  private.held_now,
  private.next_move,
  private.pull_history
to authenticated;
