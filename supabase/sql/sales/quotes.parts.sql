-- A tablet has no quotes, so the parts of a repair's approved lines are listed for it, without their prices.

-- Running this twice changes nothing.
create function private.list_quoted_parts(ticket uuid) returns void
language sql set search_path = ''
as $$
  with wanted as (
    select
      private.mirrored_id(ticket::text, 'quoted ' || parts.id) as id, parts.id as part_id,
      least(sum((charge ->> 'quantity')::bigint), 99999999) as quantity
    from private.approved_charges(ticket) as charge
    join public.parts on parts.id = substring(charge ->> 'item' from '^part:([0-9a-f-]{36})$')::uuid
    where (charge ->> 'price')::numeric >= 0
    group by parts.id
  ),
  dropped as (
    delete from public.quoted_parts where ticket_id = ticket and id not in (select id from wanted)
  )
  insert into public.quoted_parts (id, ticket_id, part_id, quantity)
  select id, ticket, part_id, quantity from wanted
  on conflict (id) do update set quantity = excluded.quantity
$$;

create function private.follow_approval() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.list_quoted_parts(ticket)
  from (select old.ticket_id union select new.ticket_id) as named (ticket) where ticket is not null;
  return null;
end
$$;

create trigger list_quoted_parts after insert or update of ticket_id, is_approved on public.quote_answers
for each row execute function private.follow_approval();
