-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

drop view private.latest_stamps;

drop view private.quickbase_due;

drop view private.number_twins;

drop view private.numbers_in_use;

drop view private.active_admins;

CREATE OR REPLACE FUNCTION private.answer_line(quote public.quotes, given public.quote_answers, was_approved boolean)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  line jsonb := (select one from jsonb_array_elements(quote.lines) as one where one ->> 'id' = given.line_id::text);
  finding uuid := private.current_defect((line -> 'finding' ->> 'id')::uuid);
  earlier public.quote_answers := (select stored from public.quote_answers as stored where id = given.id);
begin
  perform from public.defects where id = finding for update;
  if line is null then
    perform private.refuse('That quote has no such line.');
  elsif earlier.is_approved is distinct from was_approved or (given.is_approved and exists (
    select from public.quote_answers as other join public.service_tickets as repair on repair.id = other.ticket_id
    where is_approved and (line_id = given.line_id or (defect_id = finding and deleted_at is null))
  )) then
    perform private.refuse(format('Another desk has recorded an answer to "%s" meanwhile.', line ->> 'title'));
  end if;

  insert into public.quote_answers (id, quote_id, line_id, defect_id, is_approved, answered_by, answered_on, po_number, ticket_id)
  values (
    given.id, quote.id, given.line_id, finding, given.is_approved, given.answered_by, given.answered_on, given.po_number, given.ticket_id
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
    perform private.refuse('That quote has not been sent.');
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
  where id = row_id and state = 'sent'
    and jsonb_array_length(lines) = (select count(*) from public.quote_answers where quote_id = row_id);
  return versions || private.versions_of_quote(row_id);
end
$function$;
revoke all on routine private.answer_quote(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.answer_quote(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.approved_charges(ticket uuid)
 RETURNS SETOF jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_array_elements(line -> 'charges')
  from public.quote_answers join public.quotes on quotes.id = quote_id, jsonb_array_elements(lines) as line
  where ticket_id = ticket and is_approved and line ->> 'id' = line_id::text
$function$;
revoke all on routine private.approved_charges(uuid) from public, anon, authenticated;
grant execute on routine private.approved_charges(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.check_bill(bill jsonb, seen_revision integer)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  ticket uuid := bill ->> 'ticket_id';
begin
  update public.billings set is_waiting = false where id = ticket and is_waiting and revision = seen_revision;
  if not found or not private.is_billed_rightly(ticket) then
    perform private.refuse(format(
      'The server has other work for ticket #%s than this computer. Sync, and look at it again.', bill ->> 'ticket_number'
    ));
  end if;
end
$function$;
revoke all on routine private.check_bill(jsonb,integer) from public, anon, authenticated;
grant execute on routine private.check_bill(jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.edit_quote_lines(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  stored jsonb := private.editable_row('quotes', row_id) -> 'lines';
  rival text := private.rival_editor(row_id, base_version, '{lines}');
  merged jsonb := (
    select coalesce(jsonb_agg(line order by line -> 'finding' ->> 'severity' is distinct from 'safety', kept.place, saved.place), '[]')
    from jsonb_array_elements(stored) with ordinality as kept (one, place)
    full join jsonb_array_elements(fields -> 'saved') with ordinality as saved (one, place) on saved.one ->> 'id' = kept.one ->> 'id',
      coalesce(saved.one, kept.one) as line
    where not fields -> 'removed' ? (line ->> 'id')
  );
begin
  if rival is not null and exists (
    select from jsonb_array_elements(fields -> 'seen') as seen, jsonb_array_elements(stored) as line
    where line ->> 'id' = seen ->> 'id' and line <> seen
  ) then
    perform private.note_clash('quotes', row_id, 'lines', merged::text, private.name_of(auth.uid()), stored::text, rival);
  end if;
  update public.quotes set lines = merged where id = row_id;
  return (select version from public.quotes where id = row_id);
end
$function$;
revoke all on routine private.edit_quote_lines(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.edit_quote_lines(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.guard_quote()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if old.sent_at is not null and private.differing_fields(to_jsonb(new), to_jsonb(old)) - array['state', 'site_id', 'txid'] <> '{}' then
    perform private.refuse(format('Quote %s has been sent as it stood. Make this change in a revision.', old.number));
  end if;
  return new;
end
$function$;
revoke all on routine private.guard_quote() from public, anon, authenticated;
grant execute on routine private.guard_quote() to service_role;

CREATE OR REPLACE FUNCTION private.in_portal_terms(INOUT field text, INOUT value text, OUT label text)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  label := value;
  if field = 'assigned_employee_id' then
    field := 'assigned_to';
    value := private.account_of_employee(value);
  elsif field = 'quickbase_job_id' then
    field := 'job_id';
    value := (select id from public.jobs where quickbase_record_id = value::integer);
  end if;

  if field = 'assigned_to' then
    label := coalesce(private.name_of(value::uuid), label);
  elsif field = 'job_id' then
    label := coalesce((select job_number from public.jobs where id = value::uuid), label);
  elsif field = 'site_id' then
    label := (select name from public.sites where id = value::uuid);
  elsif field = 'customer_id' then
    label := (select name from public.customers where id = value::uuid);
  elsif field = 'photo' then
    label := value::jsonb ->> 'name';
  elsif field = 'visits' then
    label := (
      select string_agg(concat_ws(' ', coalesce(private.name_of(technician_id), 'Unassigned'), to_char(day, 'Mon FMDD'), start), ', ')
      from jsonb_to_recordset(value::jsonb) as visit (technician_id uuid, day date, start text)
    );
  elsif field = 'lines' then
    label := (
      select string_agg(format('%s $%s', line ->> 'title', to_char(coalesce(cents, 0) / 100, 'FM999,999,999,990.00')), ', ')
      from jsonb_array_elements(value::jsonb) as line,
        lateral (select sum(round(quantity * price / 1000)) as cents from jsonb_to_recordset(line -> 'charges') as charge (quantity numeric, price numeric)) as summed
    );
  elsif field = 'part_id' then
    label := (select part_number from public.parts where id = value::uuid);
  elsif field = 'cranes' then
    label := (
      select string_agg(unit_number, ', ') from public.equipment
      where id in (select coalesce(crane ->> 'id', crane #>> '{}')::uuid from jsonb_array_elements(value::jsonb) as crane)
    );
  end if;
end
$function$;
revoke all on routine private.in_portal_terms(text,text) from public, anon, authenticated;
grant execute on routine private.in_portal_terms(text,text) to service_role;

CREATE OR REPLACE FUNCTION private.is_billed_rightly(ticket uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  with net as (
    select item, per, price, is_taxable, sum(quantity) as quantity, sum(amount) as amount
    from public.billing_lines where ticket_id = ticket
    group by 1, 2, 3, 4 having (sum(quantity), sum(amount)) <> (0, 0)
  ),
  work as (
    select * from private.work_on_ticket(ticket)
    union all select 'tax', sum(amount) from net where is_taxable
  )
  select count(*) = count(distinct item)
    and count(*) = count(*) filter (where (item, quantity) in (table work) and amount = round(quantity * price / per))
  from net
$function$;
revoke all on routine private.is_billed_rightly(uuid) from public, anon, authenticated;
grant execute on routine private.is_billed_rightly(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.issue_billing_run(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  run public.billing_runs := jsonb_populate_record(null::public.billing_runs, fields);
  latest public.billing_runs;
  -- Its desk notes the epoch once a run is confirmed. So this one was lost in a restore, and has been billed.
  is_restored boolean := exists (select from private.former_epochs where epoch::text = fields ->> 'epoch');
begin
  perform private.require_admin();
  -- Two desks take turns, so the second sees what the first has billed.
  perform pg_advisory_xact_lock(hashtextextended('billing', 0));
  if exists (select from public.billing_runs where id = row_id) then
    return 1;
  end if;

  perform private.require_desks_back('admin') where not is_restored;
  select * into latest from public.billing_runs order by number desc limit 1;
  if not is_restored and run.number is distinct from coalesce(latest.number, 0) + 1 then
    perform private.refuse(format('%s has just issued run %s. Look at what is still to bill.', latest.issuer_name, latest.number));
  elsif jsonb_array_length(run.bills) not between 1 and 200 then
    perform private.refuse('A run holds from 1 to 200 tickets.');
  end if;

  insert into public.billing_runs (id, number, issued_by, issuer_name, issued_at, total, bills)
  select row_id, run.number, auth.uid(), private.name_of(auth.uid()), private.edit_time(), coalesce(sum(amount::bigint), 0), run.bills
  from jsonb_path_query(run.bills, '$[*].lines[*].amount') as amount;

  insert into public.billing_lines (id, run_id, run_number, ticket_id, customer_id, item, label, quantity, per, price, is_taxable, amount)
  select
    private.mirrored_id(row_id::text, concat_ws(' ', bill.ticket_id, item, price, is_taxable, quantity)), row_id, run.number,
    bill.ticket_id, bill.customer_id, item, label, quantity, per, price, is_taxable, amount
  from jsonb_to_recordset(run.bills) as bill (ticket_id uuid, customer_id uuid, lines jsonb),
    jsonb_populate_recordset(null::public.billing_lines, bill.lines);

  if is_restored then
    perform private.queue_for_billing((bill ->> 'ticket_id')::uuid) from jsonb_array_elements(run.bills) as bill;
  else
    perform private.check_bill(bill, (fields -> 'revisions' ->> (bill ->> 'ticket_id'))::integer)
    from jsonb_array_elements(run.bills) as bill;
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
  -- Two desks take turns, so the second sees what the first has paid.
  perform pg_advisory_xact_lock(hashtextextended('payroll', 0));
  if exists (select from public.payroll_runs where id = row_id) then
    return 1;
  end if;

  -- Its desk notes the epoch once a run is confirmed. So this one was lost in a restore, and has
  -- been paid whatever cards the server has got back so far.
  if not exists (select from private.former_epochs where epoch::text = fields ->> 'epoch') then
    perform private.require_payroll_app(fields ->> 'app_version');
    perform private.check_payroll_run(run, lines);
    perform private.require_desks_back('payroll');
  end if;

  insert into public.payroll_runs (id, number, period_start, issued_by, issuer_name, issued_at, content)
  values (
    row_id, run.number, run.period_start, auth.uid(), private.name_of(auth.uid()), private.edit_time(), run.content
  );
  insert into public.payroll_lines (id, run_id, user_id, period_start, week_start, pay_code, minutes)
  select
    private.mirrored_id(row_id::text, concat_ws(' ', user_id, period_start, week_start, pay_code)),
    row_id, user_id, period_start, week_start, pay_code, minutes
  from unnest(lines);
  return 1;
end
$function$;
revoke all on routine private.issue_payroll_run(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.issue_payroll_run(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.may_edit_in_field(target text, given jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    -- Nobody is stopped from saying that a crane is unsafe.
    when target = 'tag_outs' then true
    -- As with a card, someone who was taken off the ticket meanwhile still delivers what they did.
    when target in ('part_uses', 'return_visits') then not given ? 'id'
      or (private.is_active() and (given ->> 'created_by')::uuid = auth.uid())
    when target = 'hoists' then (private.is_active() or not given ? 'id')
      and private.has_worked_on((given ->> 'equipment_id')::uuid, auth.uid())
    when given ? 'id' then private.is_active() and private.has_worked_on((given ->> 'id')::uuid, auth.uid())
    else exists (
      select from public.sites
      where id = private.survivor_of('sites', (given ->> 'site_id')::uuid) and auth.uid() = any (visitors)
    )
  end
$function$;
revoke all on routine private.may_edit_in_field(text,jsonb) from public, anon, authenticated;
grant execute on routine private.may_edit_in_field(text,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.merge_twins(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  target text := fields ->> 'table';
  survivor uuid;
begin
  perform private.require_desk('dispatch');
  if target is null or target not in ('customers', 'sites', 'equipment') then
    perform private.refuse('Only customers, sites and cranes can be merged.');
  end if;
  -- Or two desks could each merge one into the other.
  perform pg_advisory_xact_lock(hashtext('merging'));
  survivor := private.survivor_of(target, (fields ->> 'merged_into')::uuid);
  if private.locked_row(target, row_id) is null or private.locked_row(target, survivor) is null then
    perform private.refuse('The server does not have both of them.');
  end if;

  -- A merge that another desk has made already stands, whichever way round.
  if survivor <> row_id and private.survivor_of(target, row_id) = row_id then
    execute format('update public.%I set merged_into = $1 where $2 in (id, merged_into)', target) using survivor, row_id;
    if target = 'customers' then
      update public.sites set customer_id = survivor where customer_id = row_id;
      update public.contracts set customer_id = survivor where customer_id = row_id;
    elsif target = 'sites' then
      update public.sites set visitors = visitors || (select visitors from public.sites where id = row_id) where id = survivor;
      update public.equipment set site_id = survivor where site_id = row_id;
      update public.jobs set site_id = survivor where site_id = row_id;
      update public.service_tickets set site_id = survivor where site_id = row_id;
      update public.schedules set site_id = survivor where site_id = row_id;
      update public.quotes set site_id = survivor where site_id = row_id;
    else
      perform private.merge_cranes(row_id, survivor);
    end if;
  end if;
  return private.locked_row(target, row_id) ->> 'version';
end
$function$;
revoke all on routine private.merge_twins(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.merge_twins(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.publish_template(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  stored public.form_templates;
  given public.form_templates := jsonb_populate_record(null::public.form_templates, fields);
begin
  perform private.require_admin();
  select * into stored from public.form_templates where id = row_id for update;
  if stored.quickbase_record_id is not null then
    perform private.refuse('That template belongs to QuickBase. Make a copy to change it here.');
  elsif given.template_version::integer <> coalesce(stored.template_version::integer, 0) + 1
    or stored.definition is distinct from nullif(fields -> 'follows', 'null')
  then
    perform private.refuse(format(
      'Someone has published version %s meanwhile. To keep yours, copy it under Form Templates before you discard this.',
      stored.template_version
    ));
  elsif jsonb_typeof(given.definition -> 'sections') is distinct from 'array' or octet_length(given.definition::text) > 500000
    or (length(given.name) between 1 and 200) is not true
  then
    perform private.refuse('A template needs a name, and at most 500 KB of questions.');
  end if;

  insert into public.form_templates (id, name, template_version, chosen_kind, is_active, definition)
  values (row_id, given.name, given.template_version, given.settled_kind, given.is_active, given.definition)
  on conflict (id) do update set (name, template_version, chosen_kind, is_active, definition) = (
    excluded.name, excluded.template_version, excluded.chosen_kind, excluded.is_active, excluded.definition
  )
  returning * into stored;
  return stored.version;
end
$function$;
revoke all on routine private.publish_template(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.publish_template(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.queue_completed_ticket()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  -- It was opened again for the return visit, which has now been made.
  update public.return_visits set is_settled = true
  where ticket_id = new.id and created_at < (select completed_at from public.billings where id = new.id);
  perform private.queue_for_billing(new.id);
  update public.billings set completed_at = new.completed_at where id = new.id;
  return null;
end
$function$;
revoke all on routine private.queue_completed_ticket() from public, anon, authenticated;
grant execute on routine private.queue_completed_ticket() to service_role;

CREATE OR REPLACE FUNCTION private.queue_for_billing(ticket uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  insert into public.billings as stored (id, completed_at)
  select id, coalesce(completed_at, private.app_now()) from public.service_tickets
  where id = ticket and (status = 'completed' or exists (select from public.billings where id = ticket))
  on conflict (id) do update set revision = stored.revision + 1, is_waiting = true;
end
$function$;
revoke all on routine private.queue_for_billing(uuid) from public, anon, authenticated;
grant execute on routine private.queue_for_billing(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.queue_ticket_of_row()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.queue_for_billing(ticket::uuid)
  from (select to_jsonb(old) ->> tg_argv[0] union select to_jsonb(new) ->> tg_argv[0]) as named (ticket)
  where ticket is not null;
  return null;
end
$function$;
revoke all on routine private.queue_ticket_of_row() from public, anon, authenticated;
grant execute on routine private.queue_ticket_of_row() to service_role;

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
  update public.return_visits set ticket_id = old_id where ticket_id = new_id;
  perform private.write_fields(
    'service_tickets',
    old_id,
    private.pick(later, private.quickbase_fields('service_tickets') || '{quickbase_record_id,assigned_to}'::text[])
      || jsonb_build_object('deleted_at', null)
      || case when earlier ->> 'status' = 'completed' then '{"status": "completed"}'::jsonb else '{}' end
  );
  perform private.save_copy('service_tickets', private.locked_row('service_tickets', old_id), theirs);

  perform private.fill_blanks('service_tickets', old_id, private.pick(later, '{site_id, cranes}'));
  update public.shared_steps set ticket_id = old_id where ticket_id = new_id;
  update public.time_cards set ticket_id = old_id where ticket_id = new_id;
  update public.form_submissions set ticket_id = old_id where ticket_id = new_id;
  update public.defects set ticket_id = old_id where ticket_id = new_id;
end
$function$;
revoke all on routine private.relink_ticket(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.relink_ticket(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.require_desks_back(desk text)
 RETURNS void
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.refuse(format(
    'The server has been restored, and a computer of %s has yet to give back its runs. Start the app there, or retire that computer under Devices.',
    private.name_of(user_id)
  ))
  from public.devices join public.user_roles using (user_id) join public.profiles on profiles.id = user_id,
    (select max(ended_at) as restored_at from private.former_epochs) as latest
  where role in (desk, 'admin') and is_active and not is_retired
    and last_contact_at between restored_at - interval '60 days' and restored_at - interval '1 microsecond'
    and device_id is distinct from (private.current_operation() ->> 'device_id')::uuid
$function$;
revoke all on routine private.require_desks_back(text) from public, anon, authenticated;
grant execute on routine private.require_desks_back(text) to service_role;

CREATE OR REPLACE FUNCTION private.send_quote(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  stored jsonb := private.editable_row('quotes', row_id);
begin
  perform private.write_fields(
    'quotes', row_id,
    private.pick(fields, '{title, attention, valid_until, terms, tax_rate, lines, addressee}')
      || case when stored ->> 'sent_at' is null then jsonb_build_object('state', 'sent', 'sent_at', private.edit_time()) else '{}' end
  );
  update public.quotes set state = 'replaced' where id = (stored ->> 'replaces')::uuid and state = 'sent';
  return private.versions_of_quote(row_id);
end
$function$;
revoke all on routine private.send_quote(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.send_quote(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.set_billing_terms(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.require_admin();
  if private.locked_row('billings', row_id) is null then
    perform private.refuse('That ticket has not been completed.');
  end if;
  perform private.check_fields('billings', row_id, fields);
  perform private.write_fields('billings', row_id, private.entered('billings', fields) || '{"predates_billing": false}');
  perform private.queue_for_billing(row_id);
  return (select version from public.billings where id = row_id);
end
$function$;
revoke all on routine private.set_billing_terms(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.set_billing_terms(uuid,jsonb,integer) to service_role;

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

  with saved_parts as (
    insert into public.parts (id, part_number, name, is_retired)
    select id, part_number, name, is_retired from jsonb_populate_recordset(null::public.parts, fields -> 'parts')
    on conflict (id) do update set (part_number, name, is_retired) = (excluded.part_number, excluded.name, excluded.is_retired)
    returning id, version
  ),
  saved_prices as (
    insert into public.prices (id, item, scope_id, price, is_taxable)
    select id, item, scope_id, price, is_taxable from jsonb_populate_recordset(null::public.prices, fields -> 'prices')
    on conflict (id) do update set (price, is_taxable) = (excluded.price, excluded.is_taxable)
    returning id, version
  )
  select jsonb_object_agg(id, version) into versions from (table saved_parts union all table saved_prices) as saved;
  return coalesce(versions, '{}');
end
$function$;
revoke all on routine private.set_prices(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.set_prices(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.versions_of_quote(quote_id uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_object_agg(related.id, related.version)
  from public.quotes as quote join public.quotes as related on related.id in (quote.id, quote.replaces)
  where quote.id = quote_id
$function$;
revoke all on routine private.versions_of_quote(uuid) from public, anon, authenticated;
grant execute on routine private.versions_of_quote(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.withdraw_quote(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.editable_row('quotes', row_id);
  update public.quotes set state = 'withdrawn' where id = row_id and state in ('draft', 'sent');
  select private.versions_of_quote(row_id);
$function$;
revoke all on routine private.withdraw_quote(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.withdraw_quote(uuid,jsonb,integer) to service_role;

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
    select sum((charge ->> 'quantity')::numeric) from private.approved_charges(ticket) as charge where charge ->> 'item' = 'part:' || part_id
  )
  from public.part_uses where ticket_id = ticket and not is_void group by part_id
  union all
  select 'inspection:' || template_id, count(distinct equipment_id) * 1000 from public.inspections
  where ticket_id = ticket and not is_amended and result <> 'not_inspected' group by 1
  union all
  select 'quoted:' || (charge ->> 'id'), (charge ->> 'quantity')::numeric from private.approved_charges(ticket) as charge
$function$;
revoke all on routine private.work_on_ticket(uuid) from public, anon, authenticated;
grant execute on routine private.work_on_ticket(uuid) to service_role;

CREATE OR REPLACE FUNCTION public.portal_tidy()
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  long_ago timestamptz := private.app_now() - interval '90 days';
  most integer := 20000;
  newest xid8;
begin
  -- At every call: with no QuickBase, nothing else links work to a ticket that a desk has given back.
  perform private.link_unknown_refs();

  update private.sync_epoch set tidied_at = private.app_now()
  where (private.app_now() between tidied_at and tidied_at + interval '1 hour') is not true;
  if not found then
    return;
  end if;

  perform private.run_schedules();

  -- Lets a site go from the tablets of those whose last ticket there is long done.
  update public.sites set audience = audience where audience <> '{}';

  -- Only those that a repeat cannot harm: a card or form is never deleted, and history names its operation.
  delete from private.applied_operations where (user_id, id) in (
    select user_id, id from private.applied_operations as applied
    where applied_at < long_ago and (
      kind in ('time_card.create', 'submission.create')
      or exists (select from public.row_history where operation_id = applied.id and changed_by = applied.user_id)
    )
    limit most
  );

  with pruned as (
    delete from public.sync_removals
    where id in (select id from public.sync_removals where created_at < long_ago limit most)
    returning txid
  )
  select txid into newest from pruned order by txid desc limit 1;
  update private.sync_epoch set pruned_through = greatest(pruned_through, newest) where newest is not null;

  -- One that said it had unsent work stays in the office's sight, until it is retired.
  delete from public.devices
  where last_contact_at < private.app_now() - interval '1 year' and (unsent = 0 or is_retired);

  if to_regclass('cron.job_run_details') is not null then
    execute 'delete from cron.job_run_details where runid in (
      select runid from cron.job_run_details where end_time < $1 and command like $2 limit $3
    )'
    using private.app_now() - interval '7 days', '%private.call_function%', most;
  end if;
end
$function$;
revoke all on routine public.portal_tidy() from public, anon, authenticated;
grant execute on routine public.portal_tidy() to service_role;

create view private.active_admins as
 SELECT profiles.id
   FROM (public.profiles
     JOIN public.user_roles ON ((user_roles.user_id = profiles.id)))
  WHERE (profiles.is_active AND (user_roles.role = 'admin'::text));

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
  WHERE ((quickbase_copies.unsent <> '{}'::jsonb) AND ((quickbase_copies.retry_at > private.app_now()) IS NOT TRUE) AND (COALESCE(job.deleted_at, ticket.deleted_at) IS NULL) AND (NOT (EXISTS ( SELECT
           FROM private.quickbase_records
          WHERE (quickbase_records.is_missing AND (quickbase_records.source =
                CASE quickbase_copies.table_name
                    WHEN 'jobs'::text THEN 'jobs'::text
                    ELSE 'assignments'::text
                END) AND (quickbase_records.record_id = COALESCE(job.quickbase_record_id, ticket.quickbase_record_id)))))));

create view private.latest_stamps as
 SELECT 'absences'::text AS name,
    ( SELECT absences.txid
           FROM public.absences
          ORDER BY absences.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'billing_lines'::text AS name,
    ( SELECT billing_lines.txid
           FROM public.billing_lines
          ORDER BY billing_lines.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'billing_runs'::text AS name,
    ( SELECT billing_runs.txid
           FROM public.billing_runs
          ORDER BY billing_runs.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'billings'::text AS name,
    ( SELECT billings.txid
           FROM public.billings
          ORDER BY billings.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'bulletin_dismissals'::text AS name,
    ( SELECT bulletin_dismissals.txid
           FROM public.bulletin_dismissals
          ORDER BY bulletin_dismissals.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'bulletins'::text AS name,
    ( SELECT bulletins.txid
           FROM public.bulletins
          ORDER BY bulletins.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'card_revisions'::text AS name,
    ( SELECT card_revisions.txid
           FROM public.card_revisions
          ORDER BY card_revisions.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'clashes'::text AS name,
    ( SELECT clashes.txid
           FROM public.clashes
          ORDER BY clashes.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'company_settings'::text AS name,
    ( SELECT company_settings.txid
           FROM public.company_settings
          ORDER BY company_settings.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'contracts'::text AS name,
    ( SELECT contracts.txid
           FROM public.contracts
          ORDER BY contracts.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'customers'::text AS name,
    ( SELECT customers.txid
           FROM public.customers
          ORDER BY customers.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'defect_reviews'::text AS name,
    ( SELECT defect_reviews.txid
           FROM public.defect_reviews
          ORDER BY defect_reviews.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'defects'::text AS name,
    ( SELECT defects.txid
           FROM public.defects
          ORDER BY defects.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'devices'::text AS name,
    ( SELECT devices.txid
           FROM public.devices
          ORDER BY devices.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'dues'::text AS name,
    ( SELECT dues.txid
           FROM public.dues
          ORDER BY dues.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'employees'::text AS name,
    ( SELECT employees.txid
           FROM public.employees
          ORDER BY employees.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'equipment'::text AS name,
    ( SELECT equipment.txid
           FROM public.equipment
          ORDER BY equipment.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'form_submissions'::text AS name,
    ( SELECT form_submissions.txid
           FROM public.form_submissions
          ORDER BY form_submissions.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'form_template_lines'::text AS name,
    ( SELECT form_template_lines.txid
           FROM public.form_template_lines
          ORDER BY form_template_lines.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'form_templates'::text AS name,
    ( SELECT form_templates.txid
           FROM public.form_templates
          ORDER BY form_templates.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'hoists'::text AS name,
    ( SELECT hoists.txid
           FROM public.hoists
          ORDER BY hoists.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'import_batches'::text AS name,
    ( SELECT import_batches.txid
           FROM public.import_batches
          ORDER BY import_batches.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'inspections'::text AS name,
    ( SELECT inspections.txid
           FROM public.inspections
          ORDER BY inspections.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'jobs'::text AS name,
    ( SELECT jobs.txid
           FROM public.jobs
          ORDER BY jobs.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'leave_days'::text AS name,
    ( SELECT leave_days.txid
           FROM public.leave_days
          ORDER BY leave_days.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'left_work'::text AS name,
    ( SELECT left_work.txid
           FROM public.left_work
          ORDER BY left_work.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'part_uses'::text AS name,
    ( SELECT part_uses.txid
           FROM public.part_uses
          ORDER BY part_uses.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'parts'::text AS name,
    ( SELECT parts.txid
           FROM public.parts
          ORDER BY parts.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'payroll_lines'::text AS name,
    ( SELECT payroll_lines.txid
           FROM public.payroll_lines
          ORDER BY payroll_lines.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'payroll_runs'::text AS name,
    ( SELECT payroll_runs.txid
           FROM public.payroll_runs
          ORDER BY payroll_runs.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'prices'::text AS name,
    ( SELECT prices.txid
           FROM public.prices
          ORDER BY prices.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'profiles'::text AS name,
    ( SELECT profiles.txid
           FROM public.profiles
          ORDER BY profiles.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'quickbase_questions'::text AS name,
    ( SELECT quickbase_questions.txid
           FROM public.quickbase_questions
          ORDER BY quickbase_questions.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'quickbase_refusals'::text AS name,
    ( SELECT quickbase_refusals.txid
           FROM public.quickbase_refusals
          ORDER BY quickbase_refusals.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'quote_answers'::text AS name,
    ( SELECT quote_answers.txid
           FROM public.quote_answers
          ORDER BY quote_answers.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'quotes'::text AS name,
    ( SELECT quotes.txid
           FROM public.quotes
          ORDER BY quotes.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'relationship_options'::text AS name,
    ( SELECT relationship_options.txid
           FROM public.relationship_options
          ORDER BY relationship_options.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'reports'::text AS name,
    ( SELECT reports.txid
           FROM public.reports
          ORDER BY reports.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'return_visits'::text AS name,
    ( SELECT return_visits.txid
           FROM public.return_visits
          ORDER BY return_visits.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'schedules'::text AS name,
    ( SELECT schedules.txid
           FROM public.schedules
          ORDER BY schedules.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'service_tickets'::text AS name,
    ( SELECT service_tickets.txid
           FROM public.service_tickets
          ORDER BY service_tickets.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'shared_steps'::text AS name,
    ( SELECT shared_steps.txid
           FROM public.shared_steps
          ORDER BY shared_steps.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'sites'::text AS name,
    ( SELECT sites.txid
           FROM public.sites
          ORDER BY sites.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'submission_deliveries'::text AS name,
    ( SELECT submission_deliveries.txid
           FROM public.submission_deliveries
          ORDER BY submission_deliveries.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'sync_logs'::text AS name,
    ( SELECT sync_logs.txid
           FROM public.sync_logs
          ORDER BY sync_logs.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'sync_removals'::text AS name,
    ( SELECT sync_removals.txid
           FROM public.sync_removals
          ORDER BY sync_removals.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'tag_outs'::text AS name,
    ( SELECT tag_outs.txid
           FROM public.tag_outs
          ORDER BY tag_outs.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'ticket_receipts'::text AS name,
    ( SELECT ticket_receipts.txid
           FROM public.ticket_receipts
          ORDER BY ticket_receipts.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'time_cards'::text AS name,
    ( SELECT time_cards.txid
           FROM public.time_cards
          ORDER BY time_cards.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'timesheet_marks'::text AS name,
    ( SELECT timesheet_marks.txid
           FROM public.timesheet_marks
          ORDER BY timesheet_marks.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'timesheet_recounts'::text AS name,
    ( SELECT timesheet_recounts.txid
           FROM public.timesheet_recounts
          ORDER BY timesheet_recounts.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'user_roles'::text AS name,
    ( SELECT user_roles.txid
           FROM public.user_roles
          ORDER BY user_roles.txid DESC
         LIMIT 1) AS txid;

CREATE TRIGGER act_on_current_ticket BEFORE INSERT ON public.part_uses FOR EACH ROW EXECUTE FUNCTION private.follow_replaced_ticket();

CREATE TRIGGER act_on_current_ticket BEFORE INSERT ON public.return_visits FOR EACH ROW EXECUTE FUNCTION private.follow_replaced_ticket();

CREATE TRIGGER audience_of_part_uses AFTER INSERT OR DELETE ON public.service_tickets FOR EACH ROW EXECUTE FUNCTION private.pass_audience_on('part_uses', 'ticket_id', 'id');

CREATE TRIGGER audience_of_return_visits AFTER INSERT OR DELETE ON public.service_tickets FOR EACH ROW EXECUTE FUNCTION private.pass_audience_on('return_visits', 'ticket_id', 'id');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.billings FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('po_number', 'Purchase Order', '100');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.part_uses FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('description', 'Description', '700', 'quantity', 'Quantity', '30');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.parts FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('part_number', 'Part Number', '100', 'name', 'Description', '500');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.quotes FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('number', 'Number', '100', 'title', 'Title', '400', 'attention', 'For the Attention Of', '200', 'terms', 'Terms and Notes', '5000');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.return_visits FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('reason', 'Why', '1000');

CREATE TRIGGER follow_merge BEFORE INSERT OR UPDATE OF site_id ON public.quotes FOR EACH ROW EXECUTE FUNCTION private.follow_merge('site_id', 'sites');

CREATE TRIGGER guard BEFORE UPDATE ON public.quotes FOR EACH ROW EXECUTE FUNCTION private.guard_quote();

CREATE TRIGGER keep_audience BEFORE INSERT OR UPDATE OF ticket_id, audience ON public.part_uses FOR EACH ROW EXECUTE FUNCTION private.keep_audience('select unnest(people) from (select audience as people from public.service_tickets where id = ($1).ticket_id for share) as sources');

CREATE TRIGGER keep_audience BEFORE INSERT OR UPDATE OF ticket_id, audience ON public.return_visits FOR EACH ROW EXECUTE FUNCTION private.keep_audience('select unnest(people) from (select audience as people from public.service_tickets where id = ($1).ticket_id for share) as sources');

CREATE TRIGGER new_audience_of_part_uses AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN (((old.id IS DISTINCT FROM new.id) OR (old.audience IS DISTINCT FROM new.audience))) EXECUTE FUNCTION private.pass_audience_on('part_uses', 'ticket_id', 'id');

CREATE TRIGGER new_audience_of_return_visits AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN (((old.id IS DISTINCT FROM new.id) OR (old.audience IS DISTINCT FROM new.audience))) EXECUTE FUNCTION private.pass_audience_on('return_visits', 'ticket_id', 'id');

CREATE TRIGGER queue_again AFTER UPDATE ON public.inspections FOR EACH ROW WHEN (((old.ticket_id IS DISTINCT FROM new.ticket_id) OR (old.equipment_id IS DISTINCT FROM new.equipment_id) OR (old.is_amended IS DISTINCT FROM new.is_amended))) EXECUTE FUNCTION private.queue_ticket_of_row('ticket_id');

CREATE TRIGGER queue_again AFTER UPDATE ON public.part_uses FOR EACH ROW WHEN (((old.ticket_id IS DISTINCT FROM new.ticket_id) OR (old.part_id IS DISTINCT FROM new.part_id) OR (old.quantity IS DISTINCT FROM new.quantity) OR (old.is_void IS DISTINCT FROM new.is_void))) EXECUTE FUNCTION private.queue_ticket_of_row('ticket_id');

CREATE TRIGGER queue_again AFTER UPDATE ON public.time_cards FOR EACH ROW WHEN (((old.ticket_id IS DISTINCT FROM new.ticket_id) OR (old.kind IS DISTINCT FROM new.kind) OR (old.total_hours IS DISTINCT FROM new.total_hours) OR (old.voided_at IS DISTINCT FROM new.voided_at))) EXECUTE FUNCTION private.queue_ticket_of_row('ticket_id');

CREATE TRIGGER queue_for_billing AFTER INSERT ON public.inspections FOR EACH ROW EXECUTE FUNCTION private.queue_ticket_of_row('ticket_id');

CREATE TRIGGER queue_for_billing AFTER INSERT ON public.part_uses FOR EACH ROW EXECUTE FUNCTION private.queue_ticket_of_row('ticket_id');

CREATE TRIGGER queue_for_billing AFTER INSERT ON public.time_cards FOR EACH ROW WHEN ((new.ticket_id IS NOT NULL)) EXECUTE FUNCTION private.queue_ticket_of_row('ticket_id');

CREATE TRIGGER queue_for_billing AFTER INSERT OR UPDATE OF price, is_taxable ON public.prices FOR EACH ROW WHEN ((new.scope_id IS NOT NULL)) EXECUTE FUNCTION private.queue_ticket_of_row('scope_id');

CREATE TRIGGER queue_for_billing AFTER INSERT OR UPDATE OF ticket_id, is_approved ON public.quote_answers FOR EACH ROW EXECUTE FUNCTION private.queue_ticket_of_row('ticket_id');

CREATE TRIGGER queue_for_billing AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN (((old.status <> 'completed'::text) AND (new.status = 'completed'::text))) EXECUTE FUNCTION private.queue_completed_ticket();

CREATE TRIGGER record_deletion AFTER DELETE ON public.billing_lines FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.billing_runs FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.billings FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.part_uses FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.parts FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.prices FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.quote_answers FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.quotes FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.return_visits FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_history AFTER UPDATE OF basis, customer_id, po_number ON public.billings FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.part_uses FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.prices FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.quote_answers FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.quotes FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.return_visits FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_leaving AFTER UPDATE ON public.part_uses FOR EACH ROW WHEN ((NOT (new.audience @> old.audience))) EXECUTE FUNCTION private.record_leaving('audience');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.return_visits FOR EACH ROW WHEN ((NOT (new.audience @> old.audience))) EXECUTE FUNCTION private.record_leaving('audience');

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.billing_lines FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.billing_runs FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.billings FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.part_uses FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.parts FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.prices FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.quote_answers FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.quotes FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.return_visits FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

create policy "its audience reads" on public.billing_lines
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.billing_runs
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.billings
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.part_uses
as permissive for select to authenticated
using ((((audience && ARRAY[( SELECT auth.uid() AS uid), '00000000-0000-0000-0000-000000000000'::uuid]) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.parts
as permissive for select to authenticated
using (( SELECT private.is_active() AS is_active));

create policy "its audience reads" on public.prices
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.quote_answers
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.quotes
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.return_visits
as permissive for select to authenticated
using ((((audience && ARRAY[( SELECT auth.uid() AS uid), '00000000-0000-0000-0000-000000000000'::uuid]) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its desks read" on public.part_uses
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.prices
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.quote_answers
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.quotes
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.return_visits
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

revoke all on public.billing_lines from anon, authenticated;
grant select on public.billing_lines to authenticated;
grant select, insert, update, delete on public.billing_lines to service_role;

revoke all on public.billing_runs from anon, authenticated;
grant select on public.billing_runs to authenticated;
grant select, insert, update, delete on public.billing_runs to service_role;

revoke all on public.billings from anon, authenticated;
grant select on public.billings to authenticated;
grant select, insert, update, delete on public.billings to service_role;

revoke all on public.part_uses from anon, authenticated;
grant select on public.part_uses to authenticated;
grant select, insert, update, delete on public.part_uses to service_role;

revoke all on public.parts from anon, authenticated;
grant select on public.parts to authenticated;
grant select, insert, update, delete on public.parts to service_role;

revoke all on public.prices from anon, authenticated;
grant select on public.prices to authenticated;
grant select, insert, update, delete on public.prices to service_role;

revoke all on public.quote_answers from anon, authenticated;
grant select on public.quote_answers to authenticated;
grant select, insert, update, delete on public.quote_answers to service_role;

revoke all on public.quotes from anon, authenticated;
grant select on public.quotes to authenticated;
grant select, insert, update, delete on public.quotes to service_role;

revoke all on public.return_visits from anon, authenticated;
grant select on public.return_visits to authenticated;
grant select, insert, update, delete on public.return_visits to service_role;

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "item", "label", "quantity", "per", "price", "is_taxable", "amount", "run_number", "ticket_id", "customer_id"]}'
where name = 'billing_lines';

update private.synced_tables set declaration = '{"fields": {}, "weight": 200, "columns": ["id", "version", "number", "issuer_name", "issued_at", "total", "bills"]}'
where name = 'billing_runs';

update private.synced_tables set declaration = '{"fields": {"basis": {"label": "Priced By"}, "po_number": {"label": "Purchase Order"}, "customer_id": {"label": "Customer", "references": "customers"}, "skips_tablets": {"label": "Bill without waiting for the tablets"}}, "weight": 1, "columns": ["id", "version", "basis", "customer_id", "po_number", "skips_tablets", "completed_at", "predates_billing", "revision", "is_waiting"]}'
where name = 'billings';

update private.synced_tables set declaration = '{"fields": {"certification_note": {"label": "The note"}}, "weight": 1, "columns": ["id", "version", "certification_note", "submission_id", "equipment_id", "part", "description", "photos", "reported_by", "reporter_name", "reported_at", "status", "certifier_name", "certified_at", "ticket_id", "found_on_ticket_id", "closed_on_ticket_id", "severity", "recommendation", "rule", "check_key", "is_internal", "declined_by", "declined_on"]}'
where name = 'defects';

update private.synced_tables set declaration = '{"fields": {"skip_reason": {"label": "The reason"}}, "weight": 1, "columns": ["id", "version", "skip_reason", "schedule_id", "equipment_id", "template_id", "due_on", "ticket_id", "inspection_id", "not_inspected_id", "skipped_by"]}'
where name = 'dues';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "part", "fields": {"is_void": {"label": "Removed"}, "part_id": {"label": "Part", "references": "parts"}, "quantity": {"label": "Quantity"}, "ticket_id": {"label": "Ticket", "references": "service_tickets"}, "description": {"label": "Description"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "part_id", "description", "quantity", "is_void", "created_by", "author_name", "created_at"], "edited_by": "field"}'
where name = 'part_uses';

update private.synced_tables set declaration = '{"fields": {"name": {"label": "Description"}, "is_retired": {"label": "Retired"}, "part_number": {"label": "Part Number"}}, "weight": 1, "columns": ["id", "version", "part_number", "name", "is_retired"]}'
where name = 'parts';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "item", "scope_id", "price", "is_taxable"]}'
where name = 'prices';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "quote_id", "line_id", "is_approved", "answered_by", "answered_on", "po_number", "defect_id", "ticket_id"]}'
where name = 'quote_answers';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "quote", "fields": {"lines": {"label": "Lines"}, "terms": {"label": "Terms and Notes"}, "title": {"label": "Title"}, "number": {"label": "Number"}, "site_id": {"label": "Site", "references": "sites"}, "replaces": {"label": "Earlier Revision", "references": "quotes"}, "revision": {"label": "Revision"}, "tax_rate": {"label": "Tax Rate"}, "attention": {"label": "For the Attention Of"}, "valid_until": {"label": "Valid Until"}}, "weight": 10, "columns": ["id", "version", "site_id", "number", "revision", "replaces", "title", "attention", "valid_until", "terms", "tax_rate", "lines", "state", "addressee", "sent_at", "author_name", "created_at"], "edited_by": "office"}'
where name = 'quotes';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "return visit", "fields": {"reason": {"label": "Why"}, "ticket_id": {"label": "Ticket", "references": "service_tickets"}, "is_settled": {"label": "Dealt with"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "reason", "is_settled", "created_by", "author_name", "created_at"], "edited_by": "field"}'
where name = 'return_visits';

insert into private.operation_kinds (kind, format, handler, table_name)
values ('billing.issue', 1, 'issue_billing_run', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('billing.set_terms', 1, 'set_billing_terms', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('part_use.create', 1, 'create_row', 'part_uses');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('part_use.update', 1, 'update_row', 'part_uses');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('prices.set', 1, 'set_prices', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('quote.answer', 1, 'answer_quote', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('quote.create', 1, 'create_row', 'quotes');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('quote.edit_lines', 1, 'edit_quote_lines', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('quote.send', 1, 'send_quote', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('quote.update', 1, 'update_row', 'quotes');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('quote.withdraw', 1, 'withdraw_quote', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('return_visit.create', 1, 'create_row', 'return_visits');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('return_visit.update', 1, 'update_row', 'return_visits');

update public.part_uses set audience = audience;

update public.return_visits set audience = audience;

reset check_function_bodies;
