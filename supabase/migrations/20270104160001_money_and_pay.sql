-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

drop trigger recount_after_update on public.time_cards;

drop trigger queue_again on public.time_cards;

drop trigger check_lengths on public.parts;

drop view private.latest_stamps;

drop view private.quickbase_due;

drop view private.number_twins;

drop view private.numbers_in_use;

drop view private.cranes_in_use;

drop view private.schedule_terms;

drop view private.active_admins;

drop routine private.minutes_owed(uuid,date);

drop routine private.is_whole_number(jsonb,numeric,numeric);

CREATE OR REPLACE FUNCTION private.answer_line(quote public.quotes, given public.quote_answers, was_approved boolean)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  line jsonb := (
    select one from jsonb_array_elements(quote.sent_lines) as one where one ->> 'id' = given.line_id::text
  );
  finding uuid := private.current_defect((line -> 'finding' ->> 'id')::uuid);
  earlier public.quote_answers := (select stored from public.quote_answers as stored where id = given.id);
begin
  perform from public.defects where id = finding for update;
  -- A line can be approved in only one revision, so its answers keep their order across all of them.
  perform private.keep_in_order_on(given.line_id);
  if line is null then
    perform private.refuse('That quote has no such line.');
  elsif finding is not null and not private.can_see_row('defects', finding) then
    perform private.wait_for(format('The server does not have the finding of "%s" yet.', line ->> 'title'));
  elsif earlier.id is null and was_approved is not null then
    -- Unless a restore has lost it, the earlier answer was refused, and will never come.
    perform private.wait_for(format('The server does not have the earlier answer to "%s" yet.', line ->> 'title'))
    from private.former_epochs where ended_at > private.app_now() - interval '35 days';
    perform private.refuse(format('The earlier answer to "%s" was not recorded. Answer it again.', line ->> 'title'));
  elsif earlier.is_approved is distinct from was_approved or exists (
    select from public.quote_answers as other join public.service_tickets as repair on repair.id = other.ticket_id
    where is_approved and (
      (line_id = given.line_id and (given.is_approved or (other.id <> given.id and not private.is_replay())))
      or (given.is_approved and defect_id = finding and deleted_at is null)
    )
  ) then
    perform private.refuse(format('Another desk has recorded an answer to "%s" meanwhile.', line ->> 'title'));
  elsif earlier.is_approved is not true and not private.is_replay() and exists (
    select from public.quotes as later
    where number = quote.number and revision > quote.revision and sent_at is not null
      and (earlier.ticket_id is null or sent_lines @> jsonb_build_array(jsonb_build_object('id', given.line_id)))
  ) then
    perform private.refuse(format('Quote %s has been revised and sent again. Record the answer there.', quote.number));
  elsif given.ticket_id is not null and not private.can_see_row('service_tickets', given.ticket_id) then
    perform private.wait_for('The server does not have the repair ticket yet.');
  end if;

  insert into public.quote_answers (
    id, quote_id, line_id, defect_id, is_approved, answered_by, answered_on, po_number, ticket_id
  )
  values (
    given.id, quote.id, given.line_id, finding, given.is_approved,
    given.answered_by, given.answered_on, given.po_number, given.ticket_id
  )
  on conflict (id) do update set (is_approved, answered_by, answered_on, po_number, ticket_id)
    = (excluded.is_approved, excluded.answered_by, excluded.answered_on, excluded.po_number, excluded.ticket_id)
  returning * into given;

  update public.defects set
    ticket_id = case when given.is_approved then given.ticket_id else nullif(ticket_id, given.ticket_id) end,
    declined_by = case when not given.is_approved then given.answered_by end,
    declined_on = case when not given.is_approved then given.answered_on end
  where id = finding and status = 'open';

  return jsonb_build_object(given.id, given.version)
    || coalesce((select jsonb_build_object(id, version) from public.defects where id = finding), '{}');
end
$function$;
revoke all on routine private.answer_line(public.quotes,public.quote_answers,boolean) from public, anon, authenticated;
grant execute on routine private.answer_line(public.quotes,public.quote_answers,boolean) to service_role;

CREATE OR REPLACE FUNCTION private.answer_quote(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  quote public.quotes := jsonb_populate_record(null::public.quotes, private.editable_row('quotes', row_id));
  answer jsonb;
  versions jsonb := '{}';
begin
  if quote.sent_at is null then
    perform private.wait_for('The server does not have the sending of that quote yet.');
  end if;
  for answer in select jsonb_array_elements(fields -> 'answers') loop
    versions := versions || private.answer_line(
      quote,
      jsonb_populate_record(
        null::public.quote_answers,
        answer || jsonb_build_object('id', private.mirrored_id(row_id::text, answer ->> 'line_id'))
      ),
      (answer ->> 'was_approved')::boolean
    );
  end loop;

  update public.quotes set state = 'answered'
  where id = row_id and state = 'sent' and not exists (
    select from jsonb_to_recordset(sent_lines) as line (id uuid)
    where not exists (select from public.quote_answers where line_id = line.id and (quote_id = row_id or is_approved))
  );
  return versions || private.versions_of_quote(row_id);
end
$function$;
revoke all on routine private.answer_quote(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.answer_quote(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.approve_timesheet(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  worker uuid := fields ->> 'user_id';
  predates_runs boolean := not fields ? 'app_version';
  mark_version integer;
begin
  perform private.require_desk('payroll');
  if predates_runs and (private.edit_time() < (select began_at from private.payroll_beginning)) is not true then
    perform private.refuse('This version of the app counts hours differently. Update it, and approve again.');
  -- One extra day allows for a desk in another time zone.
  elsif (fields ->> 'period_start')::date > private.working_date(private.app_now()) + 1 and not private.is_replay() then
    perform private.refuse('That pay period has not begun.');
  end if;

  mark_version := private.mark_timesheet(row_id, 'approval', worker, fields);
  if predates_runs then
    perform pg_advisory_xact_lock(hashtextextended('payroll', 0));
    perform private.take_as_paid(worker, (fields ->> 'period_start')::date);
  end if;
  return mark_version;
end
$function$;
revoke all on routine private.approve_timesheet(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.approve_timesheet(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.audience_of_quoted_parts(public.quoted_parts)
 RETURNS uuid[]
 LANGUAGE sql
 SET search_path TO ''
AS $function$ select array(select distinct unnest(people) from (select audience as people from public.service_tickets where id = ($1).ticket_id for share) as sources order by 1) $function$;
revoke all on routine private.audience_of_quoted_parts(public.quoted_parts) from public, anon, authenticated;
grant execute on routine private.audience_of_quoted_parts(public.quoted_parts) to service_role;

CREATE OR REPLACE FUNCTION private.begin_employment(worker uuid, first_day date, last_day date DEFAULT NULL::date)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  insert into public.employments (id, user_id, first_day, last_day, gets_holidays)
  select
    private.mirrored_id(worker::text, 'employment ' || count(*) + 1), worker,
    begin_employment.first_day, begin_employment.last_day,
    not exists (select from public.user_roles where user_id = worker and role <> 'field_worker')
  from public.employments where user_id = worker
$function$;
revoke all on routine private.begin_employment(uuid,date,date) from public, anon, authenticated;
grant execute on routine private.begin_employment(uuid,date,date) to service_role;

CREATE OR REPLACE FUNCTION private.check_charge(charge jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  label text := nullif(trim(charge ->> 'label'), '');
begin
  if label is null then
    perform private.refuse('Say what each charge is for.');
  elsif not private.is_multiple(charge -> 'quantity', 1, 1, 99999999) then
    perform private.refuse(format('%s: the quantity must be over 0 and under 100,000.', label));
  elsif not private.is_multiple(charge -> 'price', 0.01, -999999999, 999999999) then
    perform private.refuse(format('%s: the price can be at most $9,999,999.99, with four decimals.', label));
  end if;
end
$function$;
revoke all on routine private.check_charge(jsonb) from public, anon, authenticated;
grant execute on routine private.check_charge(jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.check_payroll_run(run public.payroll_runs, lines public.payroll_lines[])
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  latest public.payroll_runs := (select issued from public.payroll_runs as issued order by number desc limit 1);
begin
  if run.number is distinct from coalesce(latest.number, 0) + 1 then
    perform private.refuse(format(
      '%s has just issued run %s. Look at what is still owed.', latest.issuer_name, latest.number
    ));
  elsif cardinality(lines) = 0 then
    perform private.refuse('Nothing is owed.');
  end if;

  perform private.refuse(format(
    'The server has other hours for %s than this computer. Sync, and look at them again.',
    private.name_of(sheet.user_id)
  ))
  from (
    select user_id, period_start,
      array_agg(concat_ws(' ', week_start, pay_code, kind, minutes) order by week_start, pay_code, kind) as paid
    from unnest(lines)
    group by 1, 2
  ) as sheet
  where sheet.period_start <> private.pay_period_start(sheet.period_start) or sheet.paid <> array(
    select concat_ws(' ', week_start, pay_code, kind, minutes)
    from private.minutes_owed(sheet.user_id, sheet.period_start)
    order by week_start, pay_code, kind
  );
end
$function$;
revoke all on routine private.check_payroll_run(public.payroll_runs,public.payroll_lines[]) from public, anon, authenticated;
grant execute on routine private.check_payroll_run(public.payroll_runs,public.payroll_lines[]) to service_role;

CREATE OR REPLACE FUNCTION private.date_period_change()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  boundary date;
  kept jsonb;
begin
  new.period_changes := old.period_changes;
  if new.pay_period_days = old.pay_period_days then
    return new;
  end if;

  perform pg_advisory_xact_lock(hashtextextended('payroll', 0));
  boundary := 1 + private.pay_period_end(greatest(
    private.working_date(private.app_now()),
    (select max(period_start) from public.payroll_lines),
    (select max(period_start) from public.timesheet_marks where kind = 'approval' and not is_withdrawn)
  ));
  kept := (
    select coalesce(jsonb_agg(change), '[]') from jsonb_array_elements(old.period_changes) as change
    where (change ->> 'starts_on')::date < boundary
  );
  new.period_changes := case
    when coalesce((kept -> -1 ->> 'days')::integer, 14) = new.pay_period_days then kept
    else kept || jsonb_build_object('starts_on', boundary, 'days', new.pay_period_days)
  end;
  return new;
end
$function$;
revoke all on routine private.date_period_change() from public, anon, authenticated;
grant execute on routine private.date_period_change() to service_role;

CREATE OR REPLACE FUNCTION private.days_off(worker uuid, first_day date, last_day date)
 RETURNS TABLE(day date, kind text, minutes integer, workweek_start integer)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  with employed as (select * from public.employments where user_id = worker)
  select day, kind, minutes, workweek_start from (
    select distinct on (day) * from (
      select day, kind, minutes, workweek_start, case kind when 'holiday' then 1 else 3 end as precedence
      from public.leave_days where user_id = worker
      union all
      select day, 'holiday', minutes, workweek_start, 2 from public.holidays
      where not is_void and minutes > 0 and exists (
        select from employed where gets_holidays and day between employed.first_day and coalesce(employed.last_day, day)
      )
    ) as entered
    where day between days_off.first_day and days_off.last_day
    order by day, precedence
  ) as days
  where minutes > 0 and coalesce(
    (select bool_or(day <= coalesce(employed.last_day, day)) from employed where employed.first_day <= day), true
  )
$function$;
revoke all on routine private.days_off(uuid,date,date) from public, anon, authenticated;
grant execute on routine private.days_off(uuid,date,date) to service_role;

CREATE OR REPLACE FUNCTION private.doubt_expense()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  new.is_doubted := private.is_from_leaver() or not (
    private.acts_for('dispatch') or private.is_on_ticket(private.current_ticket(new.ticket_id))
  );
  return new;
end
$function$;
revoke all on routine private.doubt_expense() from public, anon, authenticated;
grant execute on routine private.doubt_expense() to service_role;

CREATE OR REPLACE FUNCTION private.end_renewed_contract(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  copied jsonb := (fields -> 'schedules') || (fields -> 'prices');
  stored jsonb;
begin
  perform private.editable_row('contracts', row_id);
  perform private.refuse('That contract has already been renewed.') from public.contracts where renews = row_id;

  select coalesce(jsonb_agg(one), '[]') into stored from (
    select private.pick(to_jsonb(schedules), '{id, site_id, job_id, template_id, cranes, first_due, every_months}')
    from public.schedules where contract_id = row_id and not is_stopped
    union all
    select private.pick(to_jsonb(prices), '{id, price, is_taxable}')
    from public.prices where scope_id = row_id and price is not null and not is_void
  ) as parts (one);
  -- A renewal that is sent again after a restore was checked the first time.
  if not (copied @> stored and stored @> copied) and not private.is_replay() then
    perform private.refuse('Another desk has changed that contract''s schedules or prices. Renew it again.');
  end if;
  return private.update_row('contracts', row_id, private.pick(fields, '{ends_on}'), base_version);
end
$function$;
revoke all on routine private.end_renewed_contract(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.end_renewed_contract(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.follow_activation()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  today date := private.working_date(private.app_now(), new.id);
begin
  if not new.is_active then
    update public.employments set last_day = today where user_id = new.id and last_day is null;
    return null;
  end if;
  update public.employments set last_day = null where user_id = new.id and last_day between today - 1 and today;
  perform private.begin_employment(new.id, today)
  where not exists (select from public.employments where user_id = new.id and coalesce(last_day, today) >= today);
  return null;
end
$function$;
revoke all on routine private.follow_activation() from public, anon, authenticated;
grant execute on routine private.follow_activation() to service_role;

CREATE OR REPLACE FUNCTION private.follow_approval()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.list_quoted_parts(ticket)
  from (select old.ticket_id union select new.ticket_id) as named (ticket) where ticket is not null;
  return null;
end
$function$;
revoke all on routine private.follow_approval() from public, anon, authenticated;
grant execute on routine private.follow_approval() to service_role;

CREATE OR REPLACE FUNCTION private.follow_role()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  today date := private.working_date(private.app_now(), new.user_id);
  is_in_field boolean := new.role = 'field_worker';
  latest public.employments := (
    select one from public.employments as one
    where user_id = new.user_id and coalesce(last_day, today) >= today order by first_day desc limit 1
  );
begin
  if latest.id is null or latest.gets_holidays = is_in_field then
    return null;
  elsif is_in_field and latest.first_day < today then
    update public.employments set last_day = today - 1 where id = latest.id;
    perform private.begin_employment(new.user_id, today, latest.last_day);
  elsif is_in_field or not exists (select from public.holidays where day between latest.first_day and today - 1) then
    update public.employments set gets_holidays = is_in_field where id = latest.id;
  end if;
  return null;
end
$function$;
revoke all on routine private.follow_role() from public, anon, authenticated;
grant execute on routine private.follow_role() to service_role;

CREATE OR REPLACE FUNCTION private.has_work(ticket uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select exists (select from public.time_cards where ticket_id = ticket and voided_at is null)
    or exists (select from public.inspections where ticket_id = ticket)
    or exists (select from public.part_uses where ticket_id = ticket and not is_void)
    or exists (select from public.expenses where ticket_id = ticket and not is_void)
$function$;
revoke all on routine private.has_work(uuid) from public, anon, authenticated;
grant execute on routine private.has_work(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.is_billed_correctly(ticket uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.is_billed_correctly(uuid) from public, anon, authenticated;
grant execute on routine private.is_billed_correctly(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.is_counted_before(one public.time_cards, other public.time_cards)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    when date_trunc('minute', one.clock_in) <> date_trunc('minute', other.clock_in) then one.clock_in < other.clock_in
    when one.keeps_overlap <> other.keeps_overlap then one.keeps_overlap
    when not one.keeps_overlap and date_trunc('minute', one.clock_out) <> date_trunc('minute', other.clock_out)
      then one.clock_out > other.clock_out
    else one.id < other.id
  end
$function$;
revoke all on routine private.is_counted_before(public.time_cards,public.time_cards) from public, anon, authenticated;
grant execute on routine private.is_counted_before(public.time_cards,public.time_cards) to service_role;

CREATE OR REPLACE FUNCTION private.is_multiple(given jsonb, step numeric, least_allowed numeric, most_allowed numeric)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select case jsonb_typeof(given)
    when 'number' then given::numeric % step = 0 and given::numeric between least_allowed and most_allowed
    else false
  end
$function$;
revoke all on routine private.is_multiple(jsonb,numeric,numeric,numeric) from public, anon, authenticated;
grant execute on routine private.is_multiple(jsonb,numeric,numeric,numeric) to service_role;

CREATE OR REPLACE FUNCTION private.is_replay()
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select coalesce(private.current_operation() ? 'acceptance', false) $function$;
revoke all on routine private.is_replay() from public, anon, authenticated;
grant execute on routine private.is_replay() to service_role;

CREATE OR REPLACE FUNCTION private.is_restored_run(fields jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.is_replay()
    or exists (select from private.former_epochs where epoch::text = fields ->> 'epoch')
$function$;
revoke all on routine private.is_restored_run(jsonb) from public, anon, authenticated;
grant execute on routine private.is_restored_run(jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.issue_billing_run(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.issue_billing_run(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.issue_billing_run(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.issue_payroll_run(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  run public.payroll_runs := jsonb_populate_record(null::public.payroll_runs, fields);
  lines public.payroll_lines[] := array(
    select line from jsonb_populate_recordset(null::public.payroll_lines, fields -> 'lines') as line
  );
begin
  perform private.require_desk('payroll');
  -- The lock makes two desks take turns, so the second sees what the first has paid.
  perform pg_advisory_xact_lock(hashtextextended('payroll', 0));
  if exists (select from public.payroll_runs where id = row_id) then
    return 1;
  end if;

  -- A run that was lost in a restore has already been paid.
  if not private.is_restored_run(fields) then
    -- An app that is too old gets no data, so its run would leave out recent hours.
    if private.is_older_version(fields ->> 'app_version', private.oldest_app()) then
      perform private.refuse(format('Update this app to version %s or later to issue payroll.', private.oldest_app()));
    end if;
    perform private.check_payroll_run(run, lines);
    perform private.require_desks_synced_since_restore('payroll');
  end if;

  insert into public.payroll_runs (id, number, period_start, issued_by, issuer_name, issued_at, content)
  values (
    row_id, run.number, run.period_start, auth.uid(), private.name_of(auth.uid()), private.edit_time(), run.content
  );
  insert into public.payroll_lines (id, run_id, user_id, period_start, week_start, pay_code, kind, minutes)
  select
    private.mirrored_id(row_id::text, concat_ws(' ', user_id, period_start, week_start, pay_code, kind)),
    row_id, user_id, period_start, week_start, pay_code, kind, minutes
  from unnest(lines);
  return 1;
end
$function$;
revoke all on routine private.issue_payroll_run(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.issue_payroll_run(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.list_merged_cranes_once(site uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  with listed as (
    select listed.*, coalesce(crane.merged_into, crane.id) as survivor
    from public.service_tickets as ticket
    join public.ticket_cranes as listed on listed.ticket_id = ticket.id and not is_void
    join public.equipment as crane on crane.id = equipment_id
    where ticket.site_id = site and status <> 'completed' and ticket.deleted_at is null
      and exists (select from public.equipment where site_id = site and merged_into is not null)
  )
  select private.put_crane(extra.ticket_id, extra.equipment_id, null), private.note_changed_cranes(extra.ticket_id)
  from listed as extra join listed as kept using (ticket_id, survivor)
  where kept.id <> extra.id and private.meets(kept.template_id, extra.template_id)
    and (kept.template_id <> extra.template_id or (kept.position, kept.id) < (extra.position, extra.id))
$function$;
revoke all on routine private.list_merged_cranes_once(uuid) from public, anon, authenticated;
grant execute on routine private.list_merged_cranes_once(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.list_quoted_parts(ticket uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.list_quoted_parts(uuid) from public, anon, authenticated;
grant execute on routine private.list_quoted_parts(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.mark_out(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  given public.absences := jsonb_populate_record(null::public.absences, fields);
begin
  perform private.require_desk('dispatch');
  given.id := private.mirrored_id(given.user_id::text, to_char(given.day, 'YYYY-MM-DD'));
  if given.kind not in ('vacation', 'sick', 'unpaid') then
    perform private.refuse('Choose vacation, sick leave or unpaid leave.');
  elsif not private.is_replay() then
    perform private.refuse('Ask payroll to enter your own leave.') where given.user_id = auth.uid();
    -- One more day allows for a desk in another time zone.
    perform private.refuse('Ask payroll to enter a day that is over 7 days ago.')
    where given.day < private.working_date(private.edit_time()) - 8;
    perform private.require_no_payroll_leave(given.user_id, given.day);
    perform private.require_no_own_holiday(given.user_id, given.day);
  end if;

  insert into public.leave_days (id, user_id, day, kind, minutes, workweek_start, is_from_dispatch)
  values (
    given.id, given.user_id, given.day, given.kind, case when given.is_void then 0 else 480 end,
    (private.pay_rule_on(given.day)).workweek_start, true
  )
  on conflict (id) do update set (kind, minutes, is_from_dispatch) = (excluded.kind, excluded.minutes, true);
  return (select version from public.absences where id = given.id);
end
$function$;
revoke all on routine private.mark_out(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.mark_out(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.may_edit_in_field(target text, given jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    -- Anyone may report that a crane is unsafe.
    when target = 'tag_outs' then true
    -- As with a time card, someone who has been taken off the ticket can still send what they did.
    when target in ('part_uses', 'return_visits', 'expenses') then not given ? 'id'
      or (private.is_active() and (given ->> 'created_by')::uuid = auth.uid())
      -- A quoted part is confirmed for the whole crew.
      or (private.is_active() and target = 'part_uses' and exists (
        select from public.quoted_parts where id = (given ->> 'id')::uuid and auth.uid() = any (audience)
      ))
    when target = 'hoists' then (private.is_active() or not given ? 'id')
      and private.has_worked_on((given ->> 'equipment_id')::uuid, auth.uid())
    -- A new rope clears a crane's warning, so a deactivated user may not record one.
    when target = 'components' then private.is_active() and private.has_worked_on(
      (select equipment_id from public.hoists where id = (given ->> 'hoist_id')::uuid), auth.uid()
    )
    when given ? 'id' then private.is_active() and private.has_worked_on((given ->> 'id')::uuid, auth.uid())
    else exists (
      select from public.sites
      where id = private.survivor_of('sites', (given ->> 'site_id')::uuid) and auth.uid() = any (visitors)
    )
  end
$function$;
revoke all on routine private.may_edit_in_field(text,jsonb) from public, anon, authenticated;
grant execute on routine private.may_edit_in_field(text,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.meal_of_others(card public.time_cards, own integer)
 RETURNS integer
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  span tstzrange := private.claimed_span(card);
  minute interval := '1 minute';
begin
  return (
    select extract(epoch from max(
      least(upper(theirs), upper(span))
      - greatest(upper(theirs) - other.break_minutes * minute, lower(theirs), upper(span) - own * minute)
    )) / 60
    from public.time_cards as other, private.claimed_span(other) as theirs
    where other.user_id = card.user_id and other.id <> card.id and other.voided_at is null
      and other.clock_in >= lower(span) and other.clock_in < upper(span) and other.break_minutes >= 30
      and not other.keeps_total and not (other.keeps_overlap and card.keeps_overlap)
      and not isempty(theirs) and private.is_counted_before(card, other)
  );
end
$function$;
revoke all on routine private.meal_of_others(public.time_cards,integer) from public, anon, authenticated;
grant execute on routine private.meal_of_others(public.time_cards,integer) to service_role;

CREATE OR REPLACE FUNCTION private.minutes_by_kind(cards public.time_cards[], period_start date)
 RETURNS TABLE(week_start date, pay_code text, kind text, minutes numeric)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  with counted as (
    select
      row_number() over (order by clock_in, id) as place,
      kind, work_date,
      work_date - (extract(dow from work_date)::integer - workweek_start + 7) % 7 as week_start,
      round(coalesce(total_hours, 0)::numeric * 60, case when keeps_total then 6 else 0 end) as minutes
    from unnest(cards)
    where voided_at is null and work_date between period_start - 6 and private.pay_period_end(period_start)
  ),
  split as (
    select card.week_start, kind, card.minutes, least(card.minutes, greatest(0, 2400 - before.minutes)) as regular
    from counted as card,
      lateral (
        select min(week_start) as since from counted
        where place <= card.place and week_start + 6 >= card.work_date
      ) as week,
      lateral (
        select coalesce(sum(minutes), 0) as minutes from counted
        where place < card.place and work_date >= week.since
      ) as before
    where card.work_date >= period_start
  )
  select week_start, coded.pay_code, kind, sum(coded.minutes)
  from split, lateral (values ('regular', regular), ('overtime', minutes - regular)) as coded (pay_code, minutes)
  group by 1, 2, 3
$function$;
revoke all on routine private.minutes_by_kind(public.time_cards[],date) from public, anon, authenticated;
grant execute on routine private.minutes_by_kind(public.time_cards[],date) to service_role;

CREATE OR REPLACE FUNCTION private.minutes_by_pay_code(cards public.time_cards[], period_start date)
 RETURNS TABLE(week_start date, pay_code text, minutes integer)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select week_start, pay_code, round(sum(minutes))::integer from private.minutes_by_kind(cards, period_start)
  group by 1, 2
$function$;
revoke all on routine private.minutes_by_pay_code(public.time_cards[],date) from public, anon, authenticated;
grant execute on routine private.minutes_by_pay_code(public.time_cards[],date) to service_role;

CREATE OR REPLACE FUNCTION private.minutes_earned(worker uuid, period date)
 RETURNS TABLE(week_start date, pay_code text, kind text, minutes numeric)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select * from private.minutes_by_kind(private.cards_for_period(worker, period), period)
  union all
  select
    day - (extract(dow from day)::integer - workweek_start + 7) % 7,
    case when kind in ('holiday', 'unpaid') then kind else 'leave' end, kind, minutes
  from private.days_off(worker, period, private.pay_period_end(period))
$function$;
revoke all on routine private.minutes_earned(uuid,date) from public, anon, authenticated;
grant execute on routine private.minutes_earned(uuid,date) to service_role;

CREATE OR REPLACE FUNCTION private.minutes_owed(worker uuid, period date)
 RETURNS TABLE(week_start date, pay_code text, kind text, minutes integer)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  with entries as (
    select *, 0 as paid from private.minutes_earned(worker, period)
    union all
    select week_start, pay_code, kind, 0, minutes from public.payroll_lines
    where user_id = worker and period_start = period
  ),
  marked as (
    select *, sum(paid) filter (where kind is null) over (partition by week_start, pay_code) <> 0 as is_undivided
    from entries
  )
  select week_start, pay_code, case when is_undivided is not true then kind end, (round(sum(minutes)) - sum(paid))::int
  from marked
  group by 1, 2, 3
  having round(sum(minutes)) <> sum(paid)
$function$;
revoke all on routine private.minutes_owed(uuid,date) from public, anon, authenticated;
grant execute on routine private.minutes_owed(uuid,date) to service_role;

CREATE OR REPLACE FUNCTION private.note_absence()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into public.absences (id, user_id, day, kind, is_from_dispatch, is_void)
  values (
    new.id, new.user_id, new.day, case when new.is_from_dispatch or new.kind = 'holiday' then new.kind else 'leave' end,
    new.is_from_dispatch, new.minutes = 0
  )
  on conflict (id) do update set (kind, is_from_dispatch, is_void)
    = (excluded.kind, excluded.is_from_dispatch, excluded.is_void);
  return null;
end
$function$;
revoke all on routine private.note_absence() from public, anon, authenticated;
grant execute on routine private.note_absence() to service_role;

CREATE OR REPLACE FUNCTION private.note_device(report jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into public.devices as known (
    user_id, device_id, app_version, last_contact_at, unsent, parked, clock_error_ms, computer_name, label
  )
  select
    auth.uid(), said.id, left(said.version, 50), private.app_now(), said.unsent, said.parked,
    extract(epoch from said.time - private.app_now()) * 1000,
    nullif(left(said.name, 60), ''),
    (select max(label) from public.devices where device_id = said.id)
  from jsonb_to_record(report)
    as said (id uuid, version text, unsent integer, parked integer, time timestamptz, name text)
  where private.may_send_work() and not exists (
    select from public.devices
    where user_id = auth.uid()
      and (device_id, app_version, unsent, parked) = (said.id, said.version, said.unsent, said.parked)
      and last_contact_at between private.app_now() - interval '1 minute' and private.app_now()
      and not is_retired and not private.has_left(user_id)
  )
  on conflict (user_id, device_id) do update set
    app_version = excluded.app_version,
    last_contact_at = excluded.last_contact_at,
    unsent = excluded.unsent,
    parked = excluded.parked,
    clock_error_ms = excluded.clock_error_ms,
    computer_name = excluded.computer_name,
    is_retired = false;
end
$function$;
revoke all on routine private.note_device(jsonb) from public, anon, authenticated;
grant execute on routine private.note_device(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.own_minutes(card public.time_cards)
 RETURNS integer
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  span tstzrange := private.claimed_span(card);
  taken tstzmultirange;
begin
  select coalesce(range_agg(private.claimed_span(other)), '{}') into taken
  from public.time_cards as other
  where other.user_id = card.user_id and other.id <> card.id and other.voided_at is null
    and other.clock_in >= lower(span) - private.longest_card() and other.clock_in < upper(span)
    and other.clock_out > lower(span)
    and (other.keeps_total or private.is_counted_before(other, card));

  return (
    select coalesce(sum(extract(epoch from upper(part) - lower(part))) / 60, 0)
    from unnest(tstzmultirange(coalesce(span, 'empty')) - taken) as part
  );
end
$function$;
revoke all on routine private.own_minutes(public.time_cards) from public, anon, authenticated;
grant execute on routine private.own_minutes(public.time_cards) to service_role;

CREATE OR REPLACE FUNCTION private.reconcile_site(site uuid, room integer DEFAULT NULL::integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
 SET jit TO 'off'
AS $function$
begin
  perform pg_advisory_xact_lock(hashtext('schedules'));
  delete from private.changed_sites where site_id = site;
  room := private.put_dues_on_tickets(site, private.reconcile_dues(site, room));
  if room = 0 then
    perform private.note_changed_site(site);
  else
    perform private.list_merged_cranes_once(site);
    perform private.tidy_rounds(site);
    delete from private.changed_sites where site_id = site and changed_in = pg_current_xact_id();
  end if;
  return room;
end
$function$;
revoke all on routine private.reconcile_site(uuid,integer) from public, anon, authenticated;
grant execute on routine private.reconcile_site(uuid,integer) to service_role;

CREATE OR REPLACE FUNCTION private.relink_ticket(old_id uuid, new_id uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  earlier jsonb := private.locked_row('service_tickets', old_id);
  later jsonb := private.locked_row('service_tickets', new_id);
  theirs jsonb := (select copy from private.quickbase_copies where row_id = new_id);
begin
  if later ->> 'deleted_at' is not null or exists (
    select from private.quickbase_records
    where (source, record_id) = ('assignments', (earlier ->> 'quickbase_record_id')::integer) and not is_missing
  ) then
    return;
  end if;

  delete from private.quickbase_records
  where (source, record_id) = ('assignments', (earlier ->> 'quickbase_record_id')::integer);
  delete from private.quickbase_copies where row_id = new_id;
  delete from public.clashes where row_id = old_id and kept_label is null;

  update public.service_tickets set quickbase_record_id = null, deleted_at = private.app_now(), replaced_by = old_id
  where id = new_id;
  update public.part_uses set ticket_id = old_id where ticket_id = new_id;
  update public.expenses set ticket_id = old_id where ticket_id = new_id;
  update public.return_visits set ticket_id = old_id where ticket_id = new_id;
  perform private.write_fields(
    'service_tickets',
    old_id,
    private.pick(later, private.quickbase_fields('service_tickets') || '{quickbase_record_id,assigned_to}'::text[])
      || jsonb_build_object('deleted_at', null)
      || case when earlier ->> 'status' = 'completed' then '{"status": "completed"}'::jsonb else '{}' end
  );
  perform private.save_copy('service_tickets', private.locked_row('service_tickets', old_id), theirs);

  perform private.fill_blanks('service_tickets', old_id, private.pick(later, '{site_id}'));
  if not private.has_cranes(old_id) then
    perform private.put_crane(old_id, equipment_id, template_id) from public.ticket_cranes
    where ticket_id = new_id and not is_void order by position;
  end if;
  update public.shared_steps set ticket_id = old_id where ticket_id = new_id;
  update public.time_cards set ticket_id = old_id where ticket_id = new_id;
  update public.form_submissions set ticket_id = old_id where ticket_id = new_id;
  update public.defects set ticket_id = old_id where ticket_id = new_id;
end
$function$;
revoke all on routine private.relink_ticket(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.relink_ticket(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.require_no_own_holiday(worker uuid, wanted date)
 RETURNS void
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.refuse(format('%s is a holiday for %s. Leave does not replace it.', day, private.name_of(worker)))
  from public.leave_days
  where user_id = worker and day = wanted and kind = 'holiday' and not private.is_replay()
    and (minutes > 0 or exists (select from public.holidays where day = wanted and not is_void))
$function$;
revoke all on routine private.require_no_own_holiday(uuid,date) from public, anon, authenticated;
grant execute on routine private.require_no_own_holiday(uuid,date) to service_role;

CREATE OR REPLACE FUNCTION private.require_no_payroll_leave(worker uuid, wanted date)
 RETURNS void
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.refuse(format('Payroll has already entered leave for %s on %s.', private.name_of(worker), day))
  from public.leave_days
  where user_id = worker and day = wanted and minutes > 0 and not is_from_dispatch and not private.is_replay()
$function$;
revoke all on routine private.require_no_payroll_leave(uuid,date) from public, anon, authenticated;
grant execute on routine private.require_no_payroll_leave(uuid,date) to service_role;

CREATE OR REPLACE FUNCTION private.round_for(due public.dues, site uuid, is_asked_for boolean)
 RETURNS uuid
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  round text := to_char(due.due_on, 'YYYY-MM');
  ticket public.service_tickets;
  is_taken boolean;
  withdrawn uuid;
  canceled uuid;
begin
  loop
    is_taken := false;
    -- A site that was merged into this one may have had its round already.
    for ticket in
      select * from public.service_tickets where id in (
        select private.current_ticket(private.mirrored_id(id::text, round)) from public.sites
        where site in (id, merged_into)
      )
      order by id
    loop
      is_taken := true;
      canceled := null;
      continue when ticket.status = 'completed' or ticket.site_id is distinct from site;
      if ticket.is_withdrawn then
        withdrawn := coalesce(withdrawn, ticket.id);
      elsif ticket.deleted_at is not null then
        canceled := ticket.id;
      elsif private.has_room_for(ticket.id, due.equipment_id) then
        return ticket.id;
      end if;
    end loop;
    exit when not is_taken;
    round := round || '+';
  end loop;

  if withdrawn is not null or (canceled is not null and not is_asked_for) then
    return coalesce(withdrawn, canceled);
  end if;

  ticket.id := private.mirrored_id(site::text, round);
  insert into public.service_tickets (
    id, ticket_number, title, due_date, proposed_date, site_id, site_name, is_round, job_id, contract_id
  )
  select
    ticket.id, to_char(due.due_on, '"PM-"YYMM-') || upper(left(ticket.id::text, 6)),
    'Crane inspections, ' || to_char(due.due_on, 'FMMonth YYYY'),
    due.due_on, due.due_on, site, private.label_of_site(sites), true, job_id, contract_id
  from public.sites
  -- A crane that was overdue when it was moved takes its new site's contract, if that covers it, and never its old one.
  left join public.schedules on schedules.id = coalesce(
    (select own.id from public.schedules as own where own.id = due.schedule_id and own.site_id = site),
    private.schedule_covering(due.equipment_id, due.template_id, private.working_date(private.app_now()))
  )
  where sites.id = site;
  return ticket.id;
end
$function$;
revoke all on routine private.round_for(public.dues,uuid,boolean) from public, anon, authenticated;
grant execute on routine private.round_for(public.dues,uuid,boolean) to service_role;

CREATE OR REPLACE FUNCTION private.set_employment(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.require_desk('payroll');
  if private.locked_row('employments', row_id) is null then
    perform private.wait_for('The server does not have that person as activated yet.');
  end if;
  perform private.write_fields('employments', row_id, private.entered('employments', fields));
  return (select version from public.employments where id = row_id);
end
$function$;
revoke all on routine private.set_employment(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.set_employment(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.set_holiday(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  given public.holidays := jsonb_populate_record(null::public.holidays, private.entered('holidays', fields));
begin
  perform private.require_desk('payroll');
  insert into public.holidays (id, day, name, minutes, is_void, workweek_start)
  values (
    private.mirrored_id('holiday', to_char(given.day, 'YYYY-MM-DD')),
    given.day, given.name, given.minutes, given.is_void, (private.pay_rule_on(given.day)).workweek_start
  )
  on conflict (id) do update set (name, minutes, is_void) = (excluded.name, excluded.minutes, excluded.is_void)
  returning * into given;
  return given.version;
end
$function$;
revoke all on routine private.set_holiday(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.set_holiday(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.set_leave(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  given public.leave_days :=
    jsonb_populate_record(null::public.leave_days, private.entered('leave_days', fields - 'is_from_dispatch'));
  is_marked_out boolean := fields @> '{"is_from_dispatch": true}';
begin
  perform private.require_desk('payroll');
  perform private.require_no_payroll_leave(given.user_id, given.day) where is_marked_out;
  perform private.require_no_own_holiday(given.user_id, given.day) where given.kind in ('vacation', 'sick', 'unpaid');
  insert into public.leave_days (id, user_id, day, kind, minutes, workweek_start, is_from_dispatch)
  values (
    private.mirrored_id(given.user_id::text, to_char(given.day, 'YYYY-MM-DD')),
    given.user_id, given.day, given.kind, given.minutes, (private.pay_rule_on(given.day)).workweek_start, is_marked_out
  )
  on conflict (id) do update set (kind, minutes, is_from_dispatch) = (excluded.kind, excluded.minutes, is_marked_out)
  returning * into given;
  return given.version;
end
$function$;
revoke all on routine private.set_leave(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.set_leave(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.set_prices(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  versions jsonb;
begin
  perform private.require_desk('dispatch');
  if jsonb_array_length(fields -> 'parts') > 500 or jsonb_array_length(fields -> 'prices') > 500 then
    perform private.refuse('A batch of prices can hold at most 500 rows.');
  end if;

  perform pg_advisory_xact_lock(hashtext('unique fields'));
  perform private.refuse(format('Someone else has just added a part %s. Choose another number.', other.part_number))
  from jsonb_populate_recordset(null::public.parts, fields -> 'parts') as given
  join public.parts as other on upper(other.part_number) = upper(given.part_number) and other.id <> given.id
  where not private.is_replay() and not exists (
    select from public.parts where id = given.id and upper(part_number) = upper(given.part_number)
  );

  -- Release 0.2.0 sent no unit, no date and neither flag.
  with saved_parts as (
    insert into public.parts as stored (id, part_number, name, unit, is_retired)
    select id, part_number, name, unit, is_retired from jsonb_populate_recordset(null::public.parts, fields -> 'parts')
    on conflict (id) do update set (part_number, name, is_retired, unit) = (
      excluded.part_number, excluded.name, excluded.is_retired,
      case when fields #> '{parts, 0}' ? 'unit' then excluded.unit else stored.unit end
    )
    returning id, version
  ),
  saved_prices as (
    insert into public.prices (id, item, scope_id, starts_on, price, is_taxable, is_tax_only, is_void)
    select id, item, scope_id, starts_on, price, is_taxable, is_tax_only is true, is_void is true
    from jsonb_populate_recordset(null::public.prices, fields -> 'prices')
    on conflict (id) do update set (price, is_taxable, is_tax_only, is_void)
      = (excluded.price, excluded.is_taxable, excluded.is_tax_only, excluded.is_void)
    returning id, version
  )
  select jsonb_object_agg(id, version) into versions from (table saved_parts union all table saved_prices) as saved;
  return coalesce(versions, '{}');
end
$function$;
revoke all on routine private.set_prices(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.set_prices(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.set_quote_order(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  versions jsonb;
begin
  perform private.editable_row('quotes', row_id);
  with corrected as (
    update public.quote_answers set po_number = fields ->> 'po_number'
    where quote_id = row_id and ticket_id is not distinct from (fields ->> 'ticket_id')::uuid
    returning id, version
  )
  select jsonb_object_agg(id, version) into versions from corrected;
  if versions is null then
    perform private.wait_for('The server does not have that approval yet.');
  end if;
  return versions || private.versions_of_quote(row_id);
end
$function$;
revoke all on routine private.set_quote_order(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.set_quote_order(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.skip_due(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  reason text := private.reason_given(fields, 'skip_reason');
  due public.dues;
begin
  perform private.require_desk('dispatch');
  update public.dues set
    skip_reason = reason,
    skipped_by = case when reason is not null then private.name_of(auth.uid()) end,
    awaits_return = false
  where id = row_id returning * into due;
  if not found then
    perform private.wait_for('The server does not have that due inspection yet.');
  end if;
  perform private.note_changed_site(site_id) from public.equipment where id = due.equipment_id;
  return due.version;
end
$function$;
revoke all on routine private.skip_due(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.skip_due(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.total_hours(card public.time_cards)
 RETURNS numeric
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  own integer;
  meal integer := case when card.break_minutes >= 30 then card.break_minutes else 0 end;
  step integer := greatest(card.rounding_minutes, 1);
begin
  if card.clock_out is null then
    return null;
  end if;
  own := private.own_minutes(card);
  meal := case when card.deduct_breaks then greatest(meal, private.meal_of_others(card, own)) else 0 end;
  return round(round(greatest(0, own - meal)::numeric / step) * step / 60, 6);
end
$function$;
revoke all on routine private.total_hours(public.time_cards) from public, anon, authenticated;
grant execute on routine private.total_hours(public.time_cards) to service_role;

CREATE OR REPLACE FUNCTION private.with_derived_columns(old public.time_cards, new public.time_cards)
 RETURNS public.time_cards
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  -- True if a trigger made this write, because another card, a ticket or a rule changed.
  is_knock_on boolean := pg_trigger_depth() > 1;
  is_correction boolean := not is_knock_on and coalesce(private.current_operation() ? 'reason', false);
  has_new_times boolean := (new.clock_in, new.clock_out, new.break_minutes)
    is distinct from (old.clock_in, old.clock_out, old.break_minutes);
  is_restored boolean := old.voided_at is not null and new.voided_at is null;
  rule private.pay_rule;
begin
  -- One person's cards are counted together, so they change one transaction at a time.
  perform pg_advisory_xact_lock(hashtextextended('cards of ' || new.user_id, 0));

  if not private.is_trusted_write() then
    new.flags := coalesce(old.flags, '{}');
    new.unknown_refs := old.unknown_refs;
    new.held_edit := old.held_edit;
  end if;

  new.created_at := coalesce(old.created_at, private.arrival_time());
  new.time_zone := coalesce(new.time_zone, (select time_zone from public.company_settings));
  new.work_date := private.work_date(new);
  new.keeps_total := not has_new_times and not is_restored and old.keeps_total
    and (new.keeps_total or auth.uid() is not null);
  new.keeps_overlap := not has_new_times and old.keeps_overlap;

  if old.id is null or new.ticket_id is distinct from old.ticket_id then
    new.ticket_job_id := private.job_at_edit_time(new.ticket_id);
    new.flags := case
      when old.unknown_refs ? 'ticket_id' then private.flags_once_linked(new.flags, new.ticket_id)
      else private.with_flags(new.flags, private.ticket_flags(new.ticket_id, new.user_id, new.unknown_refs))
    end;
  elsif not is_knock_on then
    new.ticket_job_id := old.ticket_job_id;
  end if;

  if has_new_times and auth.uid() = new.user_id then
    new.flags := private.with_flags(new.flags, array[case when private.has_left(new.user_id) then 'unaccepted' end]);
  end if;
  if is_correction then
    new.flags := array_remove(new.flags, 'changed_since_correction');
  end if;
  -- The `future` flag stays after the time has passed, because a card written in advance does not prove any work.
  if not new.keeps_total and (has_new_times or is_correction or old.keeps_total) then
    new.flags := private.with_flags(
      array_remove(new.flags, 'future'),
      array[case when new.clock_out > private.arrival_time() + interval '5 minutes' then 'future' end]
    );
  end if;

  if new.keeps_total then
    new.rounding_minutes := old.rounding_minutes;
    new.deduct_breaks := old.deduct_breaks;
    new.workweek_start := old.workweek_start;
  else
    rule := private.pay_rule_on(new.work_date);
    new.rounding_minutes := rule.rounding_minutes;
    new.deduct_breaks := rule.deduct_breaks;
    new.workweek_start := rule.workweek_start;
  end if;
  new.total_hours := old.total_hours;

  if auth.uid() = new.user_id and not is_knock_on and new is distinct from old then
    new.flags := private.with_flags(new.flags, private.own_change_flags(old, new));
  end if;
  new.flags := private.as_first_noted(new.id, new.flags);
  -- This comes last, because a flag can hold a card out of pay.
  if not new.keeps_total then
    new.total_hours := private.total_hours(new);
  end if;
  return new;
end
$function$;
revoke all on routine private.with_derived_columns(public.time_cards,public.time_cards) from public, anon, authenticated;
grant execute on routine private.with_derived_columns(public.time_cards,public.time_cards) to service_role;

CREATE OR REPLACE FUNCTION private.withdraw_approval(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  approval public.timesheet_marks := (select mark from public.timesheet_marks as mark where id = row_id);
begin
  perform private.require_desk('payroll');
  perform pg_advisory_xact_lock(hashtextextended('payroll', 0));
  if approval.kind is distinct from 'approval' then
    perform private.wait_for('The server does not have that approval yet.');
  elsif not private.is_replay()
    and exists (
      select from public.payroll_lines where user_id = approval.user_id and period_start = approval.period_start
    )
    and not exists (select from private.minutes_owed(approval.user_id, approval.period_start))
  then
    perform private.refuse('That timesheet has been paid meanwhile. Correct its cards instead.');
  end if;
  update public.timesheet_marks set is_withdrawn = true where id = row_id;
  return (select version from public.timesheet_marks where id = row_id);
end
$function$;
revoke all on routine private.withdraw_approval(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.withdraw_approval(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.work_on_ticket(ticket uuid)
 RETURNS TABLE(item text, quantity numeric)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.work_on_ticket(uuid) from public, anon, authenticated;
grant execute on routine private.work_on_ticket(uuid) to service_role;

create view private.active_admins as
 SELECT profiles.id
   FROM (public.profiles
     JOIN public.user_roles ON ((user_roles.user_id = profiles.id)))
  WHERE (profiles.is_active AND (user_roles.role = 'admin'::text));

create view private.schedule_terms as
 SELECT schedule.id,
    schedule.contract_id,
    schedule.site_id,
    schedule.job_id,
    schedule.template_id,
    schedule.cranes,
    schedule.first_due,
    schedule.every_months,
    schedule.is_stopped,
    schedule.dated_on,
    contract.starts_on,
    contract.ends_on,
    contract.lead_days
   FROM (public.schedules schedule
     JOIN public.contracts contract ON ((contract.id = schedule.contract_id)));

create view private.cranes_in_use as
 SELECT id,
    site_id,
    bay,
    unit_number,
    (service_state = 'idle'::text) AS is_idle
   FROM public.equipment
  WHERE ((kind = 'crane'::text) AND (merged_into IS NULL) AND is_active AND (deleted_at IS NULL) AND (service_state <> 'retired'::text));

create view private.numbers_in_use as
 SELECT 'service_tickets'::text AS table_name,
    service_tickets.id,
    service_tickets.ticket_number AS number,
    (service_tickets.id IS DISTINCT FROM private.mirrored_id('assignments'::text, (service_tickets.quickbase_record_id)::text)) AS is_made_here
   FROM public.service_tickets
  WHERE (service_tickets.deleted_at IS NULL)
UNION ALL
 SELECT 'jobs'::text AS table_name,
    jobs.id,
    jobs.job_number AS number,
    (jobs.id IS DISTINCT FROM private.mirrored_id('jobs'::text, (jobs.quickbase_record_id)::text)) AS is_made_here
   FROM public.jobs
  WHERE (jobs.deleted_at IS NULL);

create view private.number_twins as
 SELECT ours.table_name,
    ours.id AS row_id,
    twin.id AS twin_id,
    ours.number
   FROM (private.numbers_in_use ours
     JOIN private.numbers_in_use twin ON (((twin.table_name = ours.table_name) AND (upper(twin.number) = upper(ours.number)) AND (twin.id <> ours.id))))
  WHERE (ours.is_made_here OR (EXISTS ( SELECT
           FROM public.row_history
          WHERE ((row_history.row_id = ours.id) AND (row_history.changed_by IS NOT NULL) AND ((row_history.new_values ->> private.number_column(ours.table_name)) = ours.number)))));

create view private.quickbase_due as
 SELECT quickbase_copies.table_name,
    quickbase_copies.row_id
   FROM ((private.quickbase_copies
     LEFT JOIN public.jobs job ON ((job.id = quickbase_copies.row_id)))
     LEFT JOIN public.service_tickets ticket ON ((ticket.id = quickbase_copies.row_id)))
  WHERE ((quickbase_copies.unsent <> '{}'::jsonb) AND ((quickbase_copies.retry_at > private.app_now()) IS NOT TRUE) AND ((COALESCE(job.deleted_at, ticket.deleted_at) IS NULL) OR ((ticket.cancel_reason IS NOT NULL) AND (ticket.quickbase_record_id IS NOT NULL))) AND (NOT (EXISTS ( SELECT
           FROM private.quickbase_records
          WHERE (quickbase_records.is_missing AND (quickbase_records.source =
                CASE quickbase_copies.table_name
                    WHEN 'jobs'::text THEN 'jobs'::text
                    ELSE 'assignments'::text
                END) AND (quickbase_records.record_id = COALESCE(job.quickbase_record_id, ticket.quickbase_record_id)))))));

create view private.latest_stamps as
 SELECT 'absences'::text AS name,
    GREATEST(( SELECT absences.txid
           FROM public.absences
          ORDER BY absences.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'billing_lines'::text AS name,
    GREATEST(( SELECT billing_lines.txid
           FROM public.billing_lines
          ORDER BY billing_lines.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'billing_lines'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'billing_runs'::text AS name,
    GREATEST(( SELECT billing_runs.txid
           FROM public.billing_runs
          ORDER BY billing_runs.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'billings'::text AS name,
    GREATEST(( SELECT billings.txid
           FROM public.billings
          ORDER BY billings.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'bulletin_dismissals'::text AS name,
    GREATEST(( SELECT bulletin_dismissals.txid
           FROM public.bulletin_dismissals
          ORDER BY bulletin_dismissals.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'bulletins'::text AS name,
    GREATEST(( SELECT bulletins.txid
           FROM public.bulletins
          ORDER BY bulletins.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'card_revisions'::text AS name,
    GREATEST(( SELECT card_revisions.txid
           FROM public.card_revisions
          ORDER BY card_revisions.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'card_revisions'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'chores'::text AS name,
    GREATEST(( SELECT chores.txid
           FROM public.chores
          ORDER BY chores.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'clashes'::text AS name,
    GREATEST(( SELECT clashes.txid
           FROM public.clashes
          ORDER BY clashes.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'company_settings'::text AS name,
    GREATEST(( SELECT company_settings.txid
           FROM public.company_settings
          ORDER BY company_settings.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'components'::text AS name,
    GREATEST(( SELECT components.txid
           FROM public.components
          ORDER BY components.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'contracts'::text AS name,
    GREATEST(( SELECT contracts.txid
           FROM public.contracts
          ORDER BY contracts.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'customers'::text AS name,
    GREATEST(( SELECT customers.txid
           FROM public.customers
          ORDER BY customers.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'defect_reviews'::text AS name,
    GREATEST(( SELECT defect_reviews.txid
           FROM public.defect_reviews
          ORDER BY defect_reviews.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'defect_reviews'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'defects'::text AS name,
    GREATEST(( SELECT defects.txid
           FROM public.defects
          ORDER BY defects.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'defects'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'devices'::text AS name,
    GREATEST(( SELECT devices.txid
           FROM public.devices
          ORDER BY devices.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'dues'::text AS name,
    GREATEST(( SELECT dues.txid
           FROM public.dues
          ORDER BY dues.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'dues'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'employees'::text AS name,
    GREATEST(( SELECT employees.txid
           FROM public.employees
          ORDER BY employees.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'employments'::text AS name,
    GREATEST(( SELECT employments.txid
           FROM public.employments
          ORDER BY employments.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'equipment'::text AS name,
    GREATEST(( SELECT equipment.txid
           FROM public.equipment
          ORDER BY equipment.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'equipment'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'expenses'::text AS name,
    GREATEST(( SELECT expenses.txid
           FROM public.expenses
          ORDER BY expenses.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'expenses'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'form_submissions'::text AS name,
    GREATEST(( SELECT form_submissions.txid
           FROM public.form_submissions
          ORDER BY form_submissions.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'form_submissions'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'form_template_lines'::text AS name,
    GREATEST(( SELECT form_template_lines.txid
           FROM public.form_template_lines
          ORDER BY form_template_lines.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'form_templates'::text AS name,
    GREATEST(( SELECT form_templates.txid
           FROM public.form_templates
          ORDER BY form_templates.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'hoists'::text AS name,
    GREATEST(( SELECT hoists.txid
           FROM public.hoists
          ORDER BY hoists.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'hoists'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'holidays'::text AS name,
    GREATEST(( SELECT holidays.txid
           FROM public.holidays
          ORDER BY holidays.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'import_batches'::text AS name,
    GREATEST(( SELECT import_batches.txid
           FROM public.import_batches
          ORDER BY import_batches.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'inspections'::text AS name,
    GREATEST(( SELECT inspections.txid
           FROM public.inspections
          ORDER BY inspections.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'inspections'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'jobs'::text AS name,
    GREATEST(( SELECT jobs.txid
           FROM public.jobs
          ORDER BY jobs.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'leave_days'::text AS name,
    GREATEST(( SELECT leave_days.txid
           FROM public.leave_days
          ORDER BY leave_days.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'left_work'::text AS name,
    GREATEST(( SELECT left_work.txid
           FROM public.left_work
          ORDER BY left_work.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'part_uses'::text AS name,
    GREATEST(( SELECT part_uses.txid
           FROM public.part_uses
          ORDER BY part_uses.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'part_uses'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'parts'::text AS name,
    GREATEST(( SELECT parts.txid
           FROM public.parts
          ORDER BY parts.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'payroll_lines'::text AS name,
    GREATEST(( SELECT payroll_lines.txid
           FROM public.payroll_lines
          ORDER BY payroll_lines.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'payroll_runs'::text AS name,
    GREATEST(( SELECT payroll_runs.txid
           FROM public.payroll_runs
          ORDER BY payroll_runs.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'prices'::text AS name,
    GREATEST(( SELECT prices.txid
           FROM public.prices
          ORDER BY prices.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'profiles'::text AS name,
    GREATEST(( SELECT profiles.txid
           FROM public.profiles
          ORDER BY profiles.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'question_sets'::text AS name,
    GREATEST(( SELECT question_sets.txid
           FROM public.question_sets
          ORDER BY question_sets.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'quickbase_questions'::text AS name,
    GREATEST(( SELECT quickbase_questions.txid
           FROM public.quickbase_questions
          ORDER BY quickbase_questions.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'quickbase_refusals'::text AS name,
    GREATEST(( SELECT quickbase_refusals.txid
           FROM public.quickbase_refusals
          ORDER BY quickbase_refusals.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'quote_answers'::text AS name,
    GREATEST(( SELECT quote_answers.txid
           FROM public.quote_answers
          ORDER BY quote_answers.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'quote_answers'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'quote_charges'::text AS name,
    GREATEST(( SELECT quote_charges.txid
           FROM public.quote_charges
          ORDER BY quote_charges.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'quote_lines'::text AS name,
    GREATEST(( SELECT quote_lines.txid
           FROM public.quote_lines
          ORDER BY quote_lines.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'quote_lines'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'quoted_parts'::text AS name,
    GREATEST(( SELECT quoted_parts.txid
           FROM public.quoted_parts
          ORDER BY quoted_parts.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'quoted_parts'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'quotes'::text AS name,
    GREATEST(( SELECT quotes.txid
           FROM public.quotes
          ORDER BY quotes.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'quotes'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'relationship_options'::text AS name,
    GREATEST(( SELECT relationship_options.txid
           FROM public.relationship_options
          ORDER BY relationship_options.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'reports'::text AS name,
    GREATEST(( SELECT reports.txid
           FROM public.reports
          ORDER BY reports.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'reports'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'return_visits'::text AS name,
    GREATEST(( SELECT return_visits.txid
           FROM public.return_visits
          ORDER BY return_visits.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'return_visits'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'schedules'::text AS name,
    GREATEST(( SELECT schedules.txid
           FROM public.schedules
          ORDER BY schedules.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'service_tickets'::text AS name,
    GREATEST(( SELECT service_tickets.txid
           FROM public.service_tickets
          ORDER BY service_tickets.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'service_tickets'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'shared_steps'::text AS name,
    GREATEST(( SELECT shared_steps.txid
           FROM public.shared_steps
          ORDER BY shared_steps.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'shared_steps'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'sites'::text AS name,
    GREATEST(( SELECT sites.txid
           FROM public.sites
          ORDER BY sites.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'submission_deliveries'::text AS name,
    GREATEST(( SELECT submission_deliveries.txid
           FROM public.submission_deliveries
          ORDER BY submission_deliveries.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'submission_deliveries'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'sync_logs'::text AS name,
    GREATEST(( SELECT sync_logs.txid
           FROM public.sync_logs
          ORDER BY sync_logs.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'tag_outs'::text AS name,
    GREATEST(( SELECT tag_outs.txid
           FROM public.tag_outs
          ORDER BY tag_outs.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'ticket_cranes'::text AS name,
    GREATEST(( SELECT ticket_cranes.txid
           FROM public.ticket_cranes
          ORDER BY ticket_cranes.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'ticket_receipts'::text AS name,
    GREATEST(( SELECT ticket_receipts.txid
           FROM public.ticket_receipts
          ORDER BY ticket_receipts.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'ticket_receipts'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'ticket_summaries'::text AS name,
    GREATEST(( SELECT ticket_summaries.txid
           FROM public.ticket_summaries
          ORDER BY ticket_summaries.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'time_cards'::text AS name,
    GREATEST(( SELECT time_cards.txid
           FROM public.time_cards
          ORDER BY time_cards.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'time_cards'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'timesheet_marks'::text AS name,
    GREATEST(( SELECT timesheet_marks.txid
           FROM public.timesheet_marks
          ORDER BY timesheet_marks.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'timesheet_recounts'::text AS name,
    GREATEST(( SELECT timesheet_recounts.txid
           FROM public.timesheet_recounts
          ORDER BY timesheet_recounts.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'user_roles'::text AS name,
    GREATEST(( SELECT user_roles.txid
           FROM public.user_roles
          ORDER BY user_roles.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'usual_findings'::text AS name,
    GREATEST(( SELECT usual_findings.txid
           FROM public.usual_findings
          ORDER BY usual_findings.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'visits'::text AS name,
    GREATEST(( SELECT visits.txid
           FROM public.visits
          ORDER BY visits.txid DESC
         LIMIT 1), NULL::xid8) AS txid;

CREATE TRIGGER audience_of_quoted_parts AFTER INSERT OR DELETE ON public.service_tickets FOR EACH ROW EXECUTE FUNCTION private.pass_audience_on('quoted_parts', 'ticket_id', 'id');

CREATE TRIGGER begin_employment AFTER INSERT ON public.profiles FOR EACH ROW WHEN (new.is_active) EXECUTE FUNCTION private.follow_activation();

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.expenses FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('description', 'What For', '200', 'miles', 'Miles', '30');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.holidays FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('name', 'Name', '100');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.parts FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('part_number', 'Part Number', '100', 'name', 'Description', '500', 'unit', 'Unit', '30');

CREATE TRIGGER doubt BEFORE INSERT OR UPDATE OF cents ON public.expenses FOR EACH ROW EXECUTE FUNCTION private.doubt_expense();

CREATE TRIGGER follow_activation AFTER UPDATE ON public.profiles FOR EACH ROW WHEN ((old.is_active <> new.is_active)) EXECUTE FUNCTION private.follow_activation();

CREATE TRIGGER follow_replaced_ticket BEFORE INSERT ON public.expenses FOR EACH ROW EXECUTE FUNCTION private.follow_replaced_ticket();

CREATE TRIGGER follow_role AFTER UPDATE ON public.user_roles FOR EACH ROW WHEN (((old.role = 'field_worker'::text) <> (new.role = 'field_worker'::text))) EXECUTE FUNCTION private.follow_role();

CREATE TRIGGER list_quoted_parts AFTER INSERT OR UPDATE OF ticket_id, is_approved ON public.quote_answers FOR EACH ROW EXECUTE FUNCTION private.follow_approval();

CREATE TRIGGER new_audience_of_quoted_parts AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN (((old.id IS DISTINCT FROM new.id) OR (old.audience IS DISTINCT FROM new.audience))) EXECUTE FUNCTION private.pass_audience_on('quoted_parts', 'ticket_id', 'id');

CREATE TRIGGER queue_again AFTER UPDATE ON public.time_cards FOR EACH ROW WHEN (((old.ticket_id IS DISTINCT FROM new.ticket_id) OR (old.kind IS DISTINCT FROM new.kind) OR (old.total_hours IS DISTINCT FROM new.total_hours) OR (old.voided_at IS DISTINCT FROM new.voided_at) OR (old.clock_in IS DISTINCT FROM new.clock_in) OR (old.clock_out IS DISTINCT FROM new.clock_out))) EXECUTE FUNCTION private.queue_ticket_of_row('ticket_id');

CREATE TRIGGER queue_for_billing AFTER INSERT OR UPDATE OF price, is_taxable ON public.prices FOR EACH ROW WHEN ((new.scope_id IS NOT NULL)) EXECUTE FUNCTION private.queue_ticket_of_row('scope_id');

CREATE TRIGGER queue_for_billing AFTER INSERT OR UPDATE OF ticket_id, day, miles, cents, is_void ON public.expenses FOR EACH ROW EXECUTE FUNCTION private.queue_ticket_of_row('ticket_id');

CREATE TRIGGER record_deletion AFTER DELETE ON public.employments FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.expenses FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.holidays FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.quoted_parts FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_history AFTER UPDATE ON public.employments FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.expenses FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.holidays FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.timesheet_marks FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_leaving AFTER UPDATE ON public.employments FOR EACH ROW WHEN (((old.user_id IS NOT NULL) AND (NOT (NOT (new.user_id IS DISTINCT FROM old.user_id))))) EXECUTE FUNCTION private.record_leaving('user_id');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.expenses FOR EACH ROW WHEN (((old.created_by IS NOT NULL) AND (NOT (NOT (new.created_by IS DISTINCT FROM old.created_by))))) EXECUTE FUNCTION private.record_leaving('created_by');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.quoted_parts FOR EACH ROW WHEN ((NOT (new.audience @> old.audience))) EXECUTE FUNCTION private.record_leaving('audience');

CREATE TRIGGER recount_after_update AFTER UPDATE ON public.time_cards FOR EACH ROW WHEN (((old.clock_in IS DISTINCT FROM new.clock_in) OR (old.clock_out IS DISTINCT FROM new.clock_out) OR (old.break_minutes IS DISTINCT FROM new.break_minutes) OR (old.voided_at IS DISTINCT FROM new.voided_at) OR (old.flags IS DISTINCT FROM new.flags) OR (old.keeps_total IS DISTINCT FROM new.keeps_total))) EXECUTE FUNCTION private.recount_overlapped_cards();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.employments FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.expenses FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.holidays FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.quoted_parts FOR EACH ROW EXECUTE FUNCTION private.finish_write('ticket_id');

create policy "its audience reads" on public.employments
as permissive for select to authenticated
using ((((user_id = ( SELECT auth.uid() AS uid)) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.expenses
as permissive for select to authenticated
using ((((created_by = ( SELECT auth.uid() AS uid)) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.holidays
as permissive for select to authenticated
using (( SELECT private.is_active() AS is_active));

create policy "its audience reads" on public.quoted_parts
as permissive for select to authenticated
using ((((audience && ARRAY[( SELECT auth.uid() AS uid), '00000000-0000-0000-0000-000000000000'::uuid]) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its desks read" on public.employments
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['payroll'::text]) AS has_desk));

create policy "its desks read" on public.expenses
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.quoted_parts
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

revoke all on public.employments from anon, authenticated;
grant select on public.employments to authenticated;
grant select, insert, update, delete on public.employments to service_role;

revoke all on public.expenses from anon, authenticated;
grant select on public.expenses to authenticated;
grant select, insert, update, delete on public.expenses to service_role;

revoke all on public.holidays from anon, authenticated;
grant select on public.holidays to authenticated;
grant select, insert, update, delete on public.holidays to service_role;

revoke all on public.quoted_parts from anon, authenticated;
grant select on public.quoted_parts to authenticated;
grant select, insert, update, delete on public.quoted_parts to service_role;

update private.synced_tables set declaration = '{"day": "t.day", "fields": {}, "weight": 1, "columns": ["id", "version", "user_id", "day", "kind", "is_from_dispatch", "is_void"], "position": 46}'
where name = 'absences';

update private.synced_tables set declaration = '{"day": "private.first_day_ever()", "fields": {}, "weight": 1, "columns": ["id", "version", "item", "day", "band", "label", "quantity", "per", "price", "is_taxable", "amount", "run_number", "ticket_id", "customer_id"], "position": 64, "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'billing_lines';

update private.synced_tables set declaration = '{"day": "t.issued_at", "fields": {}, "weight": 200, "columns": ["id", "version", "number", "issuer_name", "issued_at", "total", "bills"], "position": 63}'
where name = 'billing_runs';

update private.synced_tables set declaration = '{"day": "case when not (t.is_waiting is true) then t.completed_at end", "fields": {"basis": {"label": "Priced By"}, "po_number": {"label": "Purchase Order"}, "customer_id": {"label": "Customer", "references": "customers"}, "skips_tablets": {"label": "Bill without waiting for the tablets"}}, "weight": 1, "columns": ["id", "version", "basis", "customer_id", "po_number", "skips_tablets", "completed_at", "predates_billing", "revision", "is_waiting"], "position": 62}'
where name = 'billings';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "contract", "fields": {"name": {"label": "Name"}, "renews": {"label": "Renews", "references": "contracts"}, "ends_on": {"label": "Last Day"}, "lead_days": {"label": "Days Ahead That Tickets Are Made"}, "po_number": {"label": "Purchase Order"}, "starts_on": {"label": "First Day"}, "customer_id": {"label": "Customer", "references": "customers"}}, "weight": 1, "columns": ["id", "version", "customer_id", "name", "starts_on", "ends_on", "po_number", "lead_days", "renews"], "position": 49, "edited_by": "office"}'
where name = 'contracts';

update private.synced_tables set declaration = '{"day": "case when not (t.inspection_id is null) then t.due_on end", "fields": {"skip_reason": {"label": "The reason"}}, "weight": 1, "columns": ["id", "version", "skip_reason", "schedule_id", "equipment_id", "template_id", "due_on", "ticket_id", "inspection_id", "not_inspected_id", "skipped_by", "is_withdrawn"], "position": 51, "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'dues';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {"last_day": {"label": "Last Day"}, "first_day": {"label": "First Day"}, "gets_holidays": {"label": "Paid for the calendar''s holidays"}}, "weight": 1, "columns": ["id", "version", "first_day", "last_day", "gets_holidays", "user_id"], "position": 43}'
where name = 'employments';

update private.synced_tables set declaration = '{"day": "t.day", "desk": "dispatch", "noun": "expense", "owner": "created_by", "fields": {"day": {"label": "Day"}, "cents": {"label": "Amount"}, "miles": {"label": "Miles"}, "is_void": {"label": "Removed"}, "receipt": {"label": "Receipt"}, "ticket_id": {"label": "Ticket", "references": "service_tickets"}, "description": {"label": "What For"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "day", "description", "miles", "cents", "receipt", "is_void", "created_by", "author_name", "created_at", "is_doubted"], "position": 56, "edited_by": "field", "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'expenses';

update private.synced_tables set declaration = '{"fields": {"day": {"label": "Day"}, "name": {"label": "Name"}, "is_void": {"label": "Removed"}, "minutes": {"label": "Minutes"}}, "weight": 1, "columns": ["id", "version", "day", "name", "minutes", "is_void", "workweek_start"], "position": 44}'
where name = 'holidays';

update private.synced_tables set declaration = '{"day": "t.day", "owner": "user_id", "fields": {"day": {"label": "Day"}, "kind": {"label": "Kind"}, "minutes": {"label": "Minutes"}, "user_id": {"label": "Person", "references": "profiles"}}, "weight": 1, "columns": ["id", "version", "user_id", "day", "kind", "minutes", "workweek_start", "is_from_dispatch"], "position": 45}'
where name = 'leave_days';

update private.synced_tables set declaration = '{"day": "private.first_day_ever()", "desk": "dispatch", "noun": "part", "fields": {"is_void": {"label": "Removed"}, "part_id": {"label": "Part", "references": "parts"}, "quantity": {"label": "Quantity"}, "ticket_id": {"label": "Ticket", "references": "service_tickets"}, "description": {"label": "Description"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "part_id", "description", "quantity", "is_void", "created_by", "author_name", "created_at"], "position": 54, "edited_by": "field", "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'part_uses';

update private.synced_tables set declaration = '{"fields": {"name": {"label": "Description"}, "unit": {"label": "Unit"}, "is_retired": {"label": "Retired"}, "part_number": {"label": "Part Number"}}, "weight": 1, "columns": ["id", "version", "part_number", "name", "unit", "is_retired"], "position": 52}'
where name = 'parts';

update private.synced_tables set declaration = '{"day": "t.period_start", "fields": {}, "weight": 1, "columns": ["id", "version", "run_id", "user_id", "period_start", "week_start", "pay_code", "kind", "minutes"], "position": 39}'
where name = 'payroll_lines';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "item", "scope_id", "starts_on", "price", "is_taxable", "is_tax_only", "is_void"], "position": 53}'
where name = 'prices';

update private.synced_tables set declaration = '{"day": "t.answered_on", "fields": {}, "weight": 1, "columns": ["id", "version", "quote_id", "line_id", "is_approved", "answered_by", "answered_on", "po_number", "defect_id", "ticket_id"], "position": 61, "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'quote_answers';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "charge", "fields": {"key": {"label": "Key"}, "item": {"label": "Item"}, "label": {"label": "A charge"}, "place": {"label": "Place"}, "price": {"label": "Price"}, "is_void": {"label": "Removed"}, "line_id": {"label": "Line", "references": "quote_lines"}, "quantity": {"label": "Quantity"}, "is_taxable": {"label": "Tax"}}, "weight": 1, "columns": ["id", "version", "line_id", "label", "item", "quantity", "price", "is_taxable", "key", "place", "is_void"], "part_of": {"table": "quote_lines", "column": "line_id"}, "position": 60, "edited_by": "office"}'
where name = 'quote_charges';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "quote line", "fields": {"key": {"label": "Key"}, "work": {"label": "Recommended Work"}, "place": {"label": "Place"}, "title": {"label": "Title"}, "finding": {"label": "Finding"}, "is_void": {"label": "Removed"}, "quote_id": {"label": "Quote", "references": "quotes"}, "description": {"label": "What Was Found"}}, "weight": 1, "columns": ["id", "version", "quote_id", "finding", "title", "description", "work", "key", "place", "is_void"], "part_of": {"table": "quotes", "column": "quote_id"}, "position": 59, "edited_by": "office"}'
where name = 'quote_lines';

update private.synced_tables set declaration = '{"day": "private.first_day_ever()", "fields": {"ticket_id": {"label": "Ticket", "references": "service_tickets"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "part_id", "quantity"], "position": 55, "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'quoted_parts';

update private.synced_tables set declaration = '{"day": "greatest(t.created_at, t.sent_at)", "desk": "dispatch", "noun": "quote", "fields": {"terms": {"label": "Terms and Notes"}, "title": {"label": "Title"}, "number": {"label": "Number"}, "site_id": {"label": "Site", "references": "sites"}, "replaces": {"label": "Earlier Revision", "references": "quotes"}, "revision": {"label": "Revision"}, "tax_rate": {"label": "Tax Rate"}, "attention": {"label": "For the Attention Of"}, "valid_until": {"label": "Valid Until"}}, "weight": 10, "columns": ["id", "version", "site_id", "number", "revision", "replaces", "title", "attention", "valid_until", "terms", "tax_rate", "state", "addressee", "sent_lines", "left_out", "sent_at", "author_name", "created_at"], "position": 58, "edited_by": "office"}'
where name = 'quotes';

update private.synced_tables set declaration = '{"day": "private.first_day_ever()", "desk": "dispatch", "noun": "return visit", "fields": {"reason": {"label": "Why"}, "ticket_id": {"label": "Ticket", "references": "service_tickets"}, "is_settled": {"label": "Dealt with"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "reason", "is_settled", "created_by", "author_name", "created_at"], "position": 57, "edited_by": "field", "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'return_visits';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "schedule", "fields": {"cranes": {"label": "Cranes"}, "job_id": {"label": "Job", "references": "jobs"}, "site_id": {"label": "Site", "references": "sites"}, "first_due": {"label": "First Due"}, "is_stopped": {"label": "Stopped"}, "contract_id": {"label": "Contract", "references": "contracts"}, "template_id": {"label": "Inspection"}, "every_months": {"label": "Months Between"}}, "weight": 1, "columns": ["id", "version", "contract_id", "site_id", "job_id", "template_id", "cranes", "first_due", "every_months", "is_stopped"], "position": 50, "edited_by": "office"}'
where name = 'schedules';

update private.synced_tables set declaration = '{"day": "t.form_date", "owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "ticket_id", "user_id", "submission_id", "template_kind", "form_date"], "position": 47, "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'shared_steps';

update private.synced_tables set declaration = '{"day": "private.first_day_ever()", "noun": "acknowledgement", "owner": "user_id", "fields": {"ticket_id": {"label": "Ticket", "references": "service_tickets"}, "is_acknowledged": {"label": "Acknowledged"}, "emergency_number": {"label": "Emergency"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "is_acknowledged", "emergency_number", "user_id", "created_at"], "position": 48, "edited_by": "owner", "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'ticket_receipts';

update private.synced_tables set declaration = '{"day": "case when not (t.clock_out is null) then greatest(t.work_date, t.created_at) end", "owner": "user_id", "fields": {"kind": {"label": "Kind of Time"}, "notes": {"label": "Notes"}, "job_id": {"label": "Job", "references": "jobs"}, "clock_in": {"label": "In"}, "clock_out": {"label": "Out"}, "ticket_id": {"label": "Ticket", "references": "service_tickets"}, "time_zone": {"label": "A time zone"}, "voided_at": {"label": "Voided"}, "work_date": {"label": "Date"}, "in_location": {"label": "A location"}, "void_reason": {"label": "The reason"}, "out_location": {"label": "A location"}, "break_minutes": {"label": "Break"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "job_id", "clock_in", "clock_out", "break_minutes", "time_zone", "work_date", "kind", "notes", "in_location", "out_location", "voided_at", "void_reason", "rounding_minutes", "deduct_breaks", "workweek_start", "user_id", "total_hours", "keeps_total", "keeps_overlap", "ticket_job_id", "flags", "held_edit"], "position": 22, "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'time_cards';

update private.synced_tables set declaration = '{"day": "t.period_start", "owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "user_id", "period_start", "kind", "hours", "fingerprint", "maker_name", "made_at", "is_withdrawn"], "position": 36}'
where name = 'timesheet_marks';

insert into private.operation_kinds (kind, format, handler, table_name)
values ('employment.set', 1, 'set_employment', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('expense.create', 1, 'create_row', 'expenses');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('expense.update', 1, 'update_row', 'expenses');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('holiday.set', 1, 'set_holiday', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('leave.mark_out', 1, 'mark_out', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('quote.set_order', 1, 'set_quote_order', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('timesheet.withdraw', 1, 'withdraw_approval', NULL);

call private.refresh_audience('quoted_parts');

reset check_function_bodies;
