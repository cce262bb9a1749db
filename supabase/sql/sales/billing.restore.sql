-- After a restore, a run can come back before the work that it billed. Its tickets wait in the queue until their work
-- is again what it was, and then leave by themselves.

-- Covers all that puts a ticket in the queue.
create function private.digest_of_work(ticket uuid) returns text
language sql stable set search_path = ''
as $$
  select md5(jsonb_build_array(
    array(
      select item || ' ' || trim_scale(quantity) from private.work_on_ticket(ticket) where quantity <> 0 order by 1
    ),
    array(select concat_ws(' ', item, price, is_taxable) from public.prices where scope_id = ticket order by 1),
    coalesce((select concat_ws(' ', basis, customer_id, po_number) from public.billings where id = ticket), '')
  )::text)
$$;

create function private.is_back_as_billed(ticket uuid) returns boolean
language plpgsql stable set search_path = ''
as $$
declare
  billed text := (select digest from private.restored_bills where ticket_id = ticket);
begin
  if billed is null then
    return false;
  end if;
  return billed = private.digest_of_work(ticket);
end
$$;

-- Puts the digests in the run's acceptance, which its desk keeps and sends with it again.
create function private.note_billed_work(run_id uuid, tickets uuid[]) returns void
language sql set search_path = ''
as $$
  delete from private.restored_bills where ticket_id = any (tickets);
  select private.as_first_noted(run_id, array(select private.digest_of_work(unnest(tickets))));
$$;

-- A run from release 0.2.0 has no digests, so its tickets stay in the queue, where any difference shows.
create function private.expect_billed_work(run_id uuid, number integer, tickets uuid[]) returns void
language sql set search_path = ''
as $$
  insert into private.restored_bills as stored (ticket_id, run_number, digest)
  select ticket, number, coalesce(digest, '')
  from unnest(tickets, private.as_first_noted(run_id, '{}')) as billed (ticket, digest)
  on conflict (ticket_id) do update set (run_number, digest) = (excluded.run_number, excluded.digest)
  where stored.run_number <= excluded.run_number;
  select private.queue_for_billing(unnest(tickets));
$$;
