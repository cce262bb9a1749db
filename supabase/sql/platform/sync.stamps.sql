-- Stamps tell a device which rows are new, and removals tell it which are gone. See docs/developer/sync.md.

-- The last trigger before each write. It sets the row's audience, if the table stores one, and stamps the row.
-- The optional argument says when to set the audience: 'always', or the column that the audience depends on.
create function private.finish_write() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if tg_nargs > 0 then
    if tg_op = 'INSERT' or tg_argv[0] = 'always' or new.audience is distinct from old.audience
      or to_jsonb(new) -> tg_argv[0] <> to_jsonb(old) -> tg_argv[0]
    then
      execute format(
        'select array(select distinct person from unnest(private.%I($1)) as person
         where person is not null order by 1)',
        'audience_of_' || tg_table_name
      )
      into new.audience
      using new;
    end if;
  end if;

  if tg_op = 'UPDATE' then
    new.version := old.version;
    new.txid := old.txid;
    -- A write that changes nothing must not make every device pull the row again.
    if new is not distinct from old then
      return new;
    end if;
  end if;

  new.version := coalesce(old.version, 0) + 1;
  new.txid := pg_current_xact_id();
  return new;
end
$$;

create function private.record_removal() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.sync_removals (table_name, row_id) values (tg_table_name, old.id);
  return null;
end
$$;

-- Marks a record as changed when one of its parts is, so that the next pull sends it whole.
create function private.stamp_record_of_part() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  part_of jsonb := private.declaration_of(tg_table_name) -> 'part_of';
  link text := part_of ->> 'column';
  ids uuid[] := array[to_jsonb(old) ->> link, to_jsonb(new) ->> link];
  next_up jsonb;
begin
  loop
    next_up := private.declaration_of(part_of ->> 'table') -> 'part_of';
    exit when next_up is null;
    execute format(
      'select array(select %I from public.%I where id = any ($1))', next_up ->> 'column', part_of ->> 'table'
    )
    into ids
    using ids;
    part_of := next_up;
  end loop;

  insert into private.extra_stamps (id, table_name, txid)
  select distinct id, part_of ->> 'table', pg_current_xact_id() from unnest(ids) as id where id is not null
  on conflict (table_name, id) do update set txid = excluded.txid where extra_stamps.txid <> excluded.txid;
  return null;
end
$$;

-- True if the table's rows are sometimes sent again without changing: for a part, or with another row.
create function private.has_extra_stamps(target text) returns boolean
language plpgsql stable set search_path = ''
as $$
begin
  return exists (
    select from private.synced_tables
    where declaration #>> '{part_of, table}' = target or (name = target and declaration ? 'stays_with')
  );
end
$$;

-- Defines a view of the newest stamp in each table. With it, a pull skips unchanged tables in one query.
create procedure private.define_latest_stamps()
language plpgsql set search_path = ''
as $$
begin
  execute (
    select 'create or replace view private.latest_stamps (name, txid) as ' || string_agg(
      format(
        'select %1$L::text, greatest((select txid from public.%1$I order by txid desc limit 1), %2$s)',
        name,
        case
          when private.has_extra_stamps(name)
          then format('(select txid from private.extra_stamps where table_name = %L order by txid desc limit 1)', name)
          else 'null'
        end
      ),
      ' union all ' order by name
    )
    from private.synced_tables
  );
end
$$;

-- For a migration: prepares a new table with a uuid `id` for syncing. Its declaration supplies the rest.
create procedure private.sync_table(table_name text)
language plpgsql set search_path = ''
as $$
begin
  execute format(
    'alter table public.%I
       add column version integer not null default 1,
       add column txid xid8 not null default pg_current_xact_id(),
       enable row level security',
    table_name
  );
  execute format('create index on public.%I (txid, id)', table_name);
  insert into private.synced_tables (name) values (table_name);
end
$$;

-- True for a cursor from before a restore: it has another epoch, or names transactions that have not happened.
create function private.predates_restore(cursor jsonb) returns boolean
language sql stable set search_path = ''
as $$
  select coalesce(
    cursor ->> 'epoch' <> (select epoch::text from private.sync_epoch) or exists (
      select from jsonb_path_query(cursor, 'strict $.** ? (@.type() == "string" && @ like_regex "^\\d+:\\d+:")')
        as snapshot
      where pg_snapshot_xmax((snapshot #>> '{}')::pg_snapshot) > pg_snapshot_xmax(pg_current_snapshot())
    ),
    false
  )
$$;

-- Makes devices pull every row of a table again, without changing the rows.
create procedure private.restamp(table_name text)
language plpgsql set search_path = ''
as $$
begin
  execute format('alter table public.%I disable trigger user', table_name);
  execute format('update public.%I set txid = pg_current_xact_id()', table_name);
  execute format('alter table public.%I enable trigger user', table_name);
end
$$;

-- Run once after restoring a backup. Devices then replay what they sent and pull afresh.
create procedure private.start_new_epoch()
language plpgsql set search_path = ''
as $$
declare
  table_name text;
begin
  -- A restore into another cluster leaves stamps that its transaction counter has not reached.
  for table_name in select name from private.synced_tables loop
    call private.restamp(table_name);
  end loop;

  truncate public.sync_removals, private.extra_stamps;
  update private.sync_epoch set epoch = gen_random_uuid(), pruned_through = null where only_row;
end
$$;

create policy "read removals meant for me" on public.sync_removals
for select to authenticated
using ((select private.is_active()) and (user_id is null or user_id = (select auth.uid())));

grant select on public.sync_removals to authenticated;
grant execute on function private.predates_restore, private.has_extra_stamps to authenticated;
