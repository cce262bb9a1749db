-- What has been billed. A run never changes. A later run corrects any mistake in it.

create function private.approved_charges(ticket uuid) returns setof jsonb
language sql stable set search_path = ''
as $$
  select jsonb_array_elements(line -> 'charges')
  from public.quote_answers join public.quotes on quotes.id = quote_id, jsonb_array_elements(sent_lines) as line
  where ticket_id = ticket and is_approved and line ->> 'id' = line_id::text
$$;

-- The app has this rule too, in src/main/features/sales/billing/work.ts.
-- billing-agreement.test.ts checks that they agree.
create function private.work_on_ticket(ticket uuid) returns table (item text, quantity numeric)
language sql stable set search_path = ''
as $$
  select 'time:' || kind, sum(round(total_hours::numeric * 60)) from public.time_cards
  where ticket_id = ticket and voided_at is null group by 1
  union all
  select coalesce('part:' || part_id, 'written:' || id), sum(quantity::numeric * 1000) from public.part_uses
  where ticket_id = ticket and not is_void group by 1
  union all
  -- On a quoted ticket, only what was used beyond the quote can be billed beside it.
  select 'part:' || part_id, sum(quantity::numeric * 1000) - (
    select sum((charge ->> 'quantity')::numeric) from private.approved_charges(ticket) as charge
    where charge ->> 'item' = 'part:' || part_id
  )
  from public.part_uses where ticket_id = ticket and not is_void group by part_id
  union all
  select 'inspection:' || template_id, count(distinct equipment_id) * 1000 from (
    select *, bool_or(purpose = 'periodic') over (partition by equipment_id) as has_periodic from public.inspections
    where ticket_id = ticket and not is_amended and result <> 'not_inspected'
  ) as done
  where not (purpose = 'frequent' and has_periodic) group by 1
  union all
  select coalesce('expense:' || id || ':' || cents, 'mileage'), sum(coalesce(miles::numeric, 1) * 1000)
  from public.expenses where ticket_id = ticket and not is_void group by 1
  union all
  select 'quoted:' || (charge ->> 'id'), (charge ->> 'quantity')::numeric
  from private.approved_charges(ticket) as charge
$$;

-- In cents, for `quantity` at `price` cents for each `per` of it.
-- The app has this rule too, as `amountOf`. billing-agreement.test.ts checks that they agree.
create function private.amount_of(quantity numeric, price numeric, per numeric) returns numeric
language sql immutable set search_path = ''
as $$ select round(quantity * price / per) $$;

-- Over all runs, including the new one, each billed item must come to its full quantity, at one price for each day
-- and band. The desk alone splits work by day, and works out the minimum and the trips.
create function private.is_billed_correctly(ticket uuid) returns boolean
language sql stable set search_path = ''
as $$
  with net as (
    select item, day, band, per, price, is_taxable, sum(quantity) as quantity, sum(amount) as amount
    from public.billing_lines where ticket_id = ticket
    group by 1, 2, 3, 4, 5, 6 having (sum(quantity), sum(amount)) <> (0, 0)
  ),
  work as (
    select * from private.work_on_ticket(ticket)
    union all select 'tax', sum(amount) from net where is_taxable
  )
  select count(*) = count(distinct (item, day, band))
    and count(*) = count(*) filter (where quantity > 0 and amount = private.amount_of(quantity, price, per))
    and not exists (
      select item, sum(quantity) from net where item not in ('minimum', 'trip') group by item except table work
    )
  from net
$$;

create function private.check_bill(bill jsonb, seen_revision integer) returns void
language plpgsql set search_path = ''
as $$
declare
  ticket uuid := bill ->> 'ticket_id';
begin
  update public.billings set is_waiting = false where id = ticket and is_waiting and revision = seen_revision;
  if not found or not private.is_billed_correctly(ticket) then
    perform private.refuse(format(
      'The server has other work for ticket #%s than this computer. Sync, and look at it again.',
      bill ->> 'ticket_number'
    ));
  end if;
end
$$;

create function private.issue_billing_run(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  run public.billing_runs := jsonb_populate_record(null::public.billing_runs, fields);
  tickets uuid[] := array(select (bill ->> 'ticket_id')::uuid from jsonb_array_elements(run.bills) as bill);
  latest public.billing_runs;
  -- A run that was lost in a restore has already been billed.
  is_restored boolean := private.is_restored_run(fields);
begin
  perform private.require_admin();
  -- The lock makes two desks take turns, so the second sees what the first has billed.
  perform pg_advisory_xact_lock(hashtextextended('billing', 0));
  if exists (select from public.billing_runs where id = row_id) then
    return 1;
  end if;

  perform private.require_desks_synced_since_restore('admin') where not is_restored;
  select * into latest from public.billing_runs order by number desc limit 1;
  if not is_restored and run.number is distinct from coalesce(latest.number, 0) + 1 then
    perform private.refuse(format(
      '%s has just issued run %s. Look at what is still to bill.', latest.issuer_name, latest.number
    ));
  elsif jsonb_array_length(run.bills) not between 1 and 200 then
    perform private.refuse('A run holds from 1 to 200 tickets.');
  end if;

  insert into public.billing_runs (id, number, issued_by, issuer_name, issued_at, total, bills)
  select
    row_id, run.number, auth.uid(), private.name_of(auth.uid()), private.edit_time(),
    coalesce(sum(amount::bigint), 0), run.bills
  from jsonb_path_query(run.bills, '$[*].lines[*].amount') as amount;

  insert into public.billing_lines (
    id, run_id, run_number, ticket_id, customer_id, item, day, band, label, quantity, per, price, is_taxable, amount
  )
  select
    private.mirrored_id(row_id::text, concat_ws(' ', bill.ticket_id, item, day, band, price, is_taxable, quantity)),
    row_id, run.number,
    bill.ticket_id, bill.customer_id, item, day, band, label, quantity, per, price, is_taxable, amount
  from jsonb_to_recordset(run.bills) as bill (ticket_id uuid, customer_id uuid, lines jsonb),
    jsonb_populate_recordset(null::public.billing_lines, bill.lines);

  if is_restored then
    perform private.expect_billed_work(row_id, run.number, tickets);
  else
    perform private.check_bill(bill, (fields -> 'revisions' ->> (bill ->> 'ticket_id'))::integer)
    from jsonb_array_elements(run.bills) as bill;
    perform private.note_billed_work(row_id, tickets);
  end if;
  return 1;
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('billing.issue', 1, 'issue_billing_run');
