-- A row's audience is the people whose devices get it. scripts/schema/audiences.ts turns each table's
-- declared audience into a row policy, and into triggers that call these functions.

-- In a list of people, this id means everyone.
create function private.everyone() returns uuid
language sql immutable set search_path = ''
as $$ select '00000000-0000-0000-0000-000000000000'::uuid $$;

-- Records a removal for each person who has left a row's audience.
-- The argument is the column that holds the person, or the list of people.
create function private.record_leaving() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  before jsonb := to_jsonb(old) -> tg_argv[0];
begin
  insert into public.sync_removals (table_name, row_id, user_id)
  select tg_table_name, old.id, nullif((person #>> '{}')::uuid, private.everyone())
  from jsonb_path_query(before, 'lax $[*]') as person
  where jsonb_typeof(before) <> 'array' or not (to_jsonb(new) -> tg_argv[0]) @> person;
  return null;
end
$$;

-- Works out the audience of a table's rows again: all of them, or those whose `link` column is among `ids`.
-- A row whose audience changes is stamped, so whoever has joined gets it in their next pull.
create procedure private.refresh_audience(target text, link text default 'id', ids uuid[] default null)
language plpgsql set search_path = ''
as $$
begin
  execute format(
    'update public.%I as t set audience = private.%I(t) where $1 is null or %I = any ($1)',
    target, 'audience_of_' || target, link
  )
  using ids;
end
$$;

-- The arguments are a table whose audience depends on this table, its linking column, and this table's.
create function private.pass_audience_on() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  call private.refresh_audience(
    tg_argv[0], tg_argv[1], array[to_jsonb(old) ->> tg_argv[2], to_jsonb(new) ->> tg_argv[2]]::uuid[]
  );
  return null;
end
$$;

-- For a migration that changes who may read a table. Each device then gets the rows that it may now read,
-- and a removal for the rest.
create procedure private.offer_again(table_name text)
language plpgsql set search_path = ''
as $$
begin
  call private.restamp(table_name);
  execute format('insert into public.sync_removals (table_name, row_id) select %1$L, id from public.%1$I', table_name);
end
$$;
