-- After a restore, a card or a form can name a row that the server no longer has. It waits for that row, but work is
-- never refused: when it can wait no longer, the reference is set aside in `unknown_refs` and linked later.

create function private.unknown_refs(fields jsonb) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select jsonb_object_agg(key, fields ->> key)
    from jsonb_each(
      (private.declaration_of('time_cards') -> 'fields') || (private.declaration_of('form_submissions') -> 'fields')
    )
    where case when value ? 'references' and fields ->> key is not null
      then not private.can_see_row(value ->> 'references', (fields ->> key)::uuid)
    end
  );
end
$$;

create function private.with_refs_set_aside(fields jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  refs jsonb := private.unknown_refs(fields);
begin
  if refs is not null and (private.current_operation() ->> 'may_wait')::boolean then
    perform private.wait_for('The server does not have its ticket, job or unit yet.');
  end if;
  return fields
    || jsonb_build_object('unknown_refs', refs)
    || coalesce((select jsonb_object_agg(key, null) from jsonb_object_keys(refs) as key), '{}');
end
$$;

-- Returns fields to write: each reference in `refs` that can be linked now, and `unknown_refs` for the rest.
create function private.with_refs_linked(refs jsonb) returns jsonb
language sql stable set search_path = ''
as $$
  select (refs - private.keys_of(still_unknown)) || jsonb_build_object('unknown_refs', still_unknown)
  from private.unknown_refs(refs) as still_unknown
$$;

-- Links a batch of each. True while there may be more.
create function private.link_unknown_refs() returns boolean
language plpgsql set search_path = ''
as $$
declare
  most integer := 100;
  target text;
  linked integer;
  has_more boolean := false;
begin
  foreach target in array array['time_cards', 'form_submissions'] loop
    execute format(
      'select count(private.write_fields(%1$L, id, private.with_refs_linked(unknown_refs))::text) from (
         select id, unknown_refs from public.%1$I
         where unknown_refs is not null and private.unknown_refs(unknown_refs) is distinct from unknown_refs
         limit $1
       ) as linkable',
      target
    )
    into linked using most;
    has_more := has_more or linked = most;
  end loop;
  return has_more;
end
$$;

-- A record that was flagged only because its ticket was missing loses the flag when the ticket is back.
create function private.flags_once_linked(flags text[], ticket uuid) returns text[]
language sql stable set search_path = ''
as $$
  select case
    when exists (select from public.service_tickets where id = ticket and deleted_at is null)
    then array_remove(flags, 'ticket_deleted')
    else flags
  end
$$;
