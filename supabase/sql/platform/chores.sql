-- The scheduled function runs the chores one step to a statement, so that none meets the statement limit and one
-- that fails stops no other. A chore's function does a bounded amount of work, and returns true while there is more.

create function public.portal_due_chores() returns jsonb
language sql stable security definer set search_path = ''
as $$
  select coalesce(jsonb_agg(name order by name), '[]') from public.chores
  where runs_every_minute or private.is_chore_due(due_at)
$$;

-- A time over an hour ahead means that the clock was set back.
create function private.is_chore_due(due_at timestamptz) returns boolean
language sql stable set search_path = ''
as $$ select due_at <= private.app_now() or due_at > private.app_now() + interval '1 hour' $$;

-- Takes one step. True while there is more to do.
create function public.portal_run_chore(chore text) returns boolean
language plpgsql security definer set search_path = ''
as $$
declare
  stored public.chores;
  has_more boolean;
begin
  select * into stored from public.chores where name = chore for update skip locked;
  if not found then
    -- An earlier call is still at work on it.
    return false;
  end if;

  execute format('select private.%I()', stored.name) into has_more;

  update public.chores set failure = null where id = stored.id and failure is not null;
  if not has_more and private.is_chore_due(stored.due_at) then
    update public.chores set due_at = private.app_now() + interval '1 hour' where id = stored.id;
  end if;
  return has_more;
end
$$;

-- A statement of its own, because a step that is canceled at the limit can store nothing.
create function public.portal_note_chore_failure(chore text, cause text) returns void
language sql security definer set search_path = ''
as $$ update public.chores set failure = left(cause, 1000) where name = chore $$;

create function private.position_of_chore(name text) returns private.chore_positions
language sql set search_path = ''
as $$
  insert into private.chore_positions (chore) values (name) on conflict do nothing;
  select * from private.chore_positions where chore = name;
$$;

create function private.move_chore_to(name text, new_at timestamptz, new_id uuid) returns void
language sql set search_path = ''
as $$ update private.chore_positions set reached_at = new_at, reached_id = new_id where chore = name $$;
