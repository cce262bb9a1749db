-- A declaration's audience becomes a row policy, and triggers that call these.

-- In a list of people, it stands for them all.
create function private.everyone() returns uuid
language sql immutable set search_path = ''
as $$ select '00000000-0000-0000-0000-000000000000'::uuid $$;

-- The argument is the column that holds the row's one person, or its list of them.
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

-- The argument is a query for the people who get the row `$1`. A change of them stamps the row, so
-- whoever joins gets it by the ordinary pull.
create function private.keep_audience() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  execute format(
    'select array(select distinct person from (%s) as people (person) where person is not null order by 1)',
    tg_argv[0]
  )
  into new.audience
  using new;
  return new;
end
$$;

-- The arguments are a table whose audience follows from this one's, and the column there and the
-- column here that join the two. The update only wakes `keep_audience`.
create function private.pass_audience_on() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  execute format(
    'update public.%I set audience = audience where %I in ($1, $2)', tg_argv[0], tg_argv[1]
  )
  using (to_jsonb(old) ->> tg_argv[2])::uuid, (to_jsonb(new) ->> tg_argv[2])::uuid;
  return null;
end
$$;

-- For when a table is given another audience: each device then gets the rows that it may now read,
-- and a removal of the rest.
create procedure private.offer_again(table_name text)
language plpgsql set search_path = ''
as $$
begin
  call private.restamp(table_name);
  execute format('insert into public.sync_removals (table_name, row_id) select %1$L, id from public.%1$I', table_name);
end
$$;
