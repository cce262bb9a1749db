-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

drop policy "upload own attachments" on storage.objects;

drop policy "read the photos of a defect that one is sent to repair" on storage.objects;

drop view private.latest_stamps;

drop view private.number_twins;

drop view private.numbers_in_use;

drop view private.active_admins;

drop routine public.quickbase_wake_deliveries(uuid);

drop routine public.quickbase_settle_delivery(uuid,text,text);

drop routine public.quickbase_begin_run(text,jsonb);

drop routine private.mirror_deletions(text,text,jsonb);

drop routine private.judge_operation(jsonb,timestamp with time zone);

CREATE OR REPLACE FUNCTION private.as_withheld(incoming jsonb, withheld text)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  stored public.service_tickets;
begin
  select * into stored from public.service_tickets where id = (incoming ->> 'id')::uuid;
  if not found and withheld = 'held' then
    return null;
  end if;
  return incoming || jsonb_build_object('deleted_at', coalesce(
    stored.deleted_at,
    case when withheld = 'cancelled' and stored.status is distinct from 'completed' then private.app_now() end
  ));
end
$function$;
revoke all on routine private.as_withheld(jsonb,text) from public, anon, authenticated;
grant execute on routine private.as_withheld(jsonb,text) to service_role;

CREATE OR REPLACE FUNCTION private.claimed_span(card public.time_cards)
 RETURNS tstzrange
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select tstzrange(starts, ends)
  from date_trunc('minute', card.clock_in) as starts, date_trunc('minute', card.clock_out) as ends
  where ends - starts <= private.longest_card() and not card.flags && '{future, unaccepted}'
$function$;
revoke all on routine private.claimed_span(public.time_cards) from public, anon, authenticated;
grant execute on routine private.claimed_span(public.time_cards) to service_role;

CREATE OR REPLACE FUNCTION private.complete_ticket(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  row_version integer;
begin
  if not private.is_active() then
    perform private.refuse('Your account has been deactivated.');
  end if;

  -- After a restore, the ticket and the links to it come back with the next QuickBase sync.
  if exists (
    select from public.time_cards as card
    where user_id = auth.uid() and unknown_refs is not null and unknown_refs ->> 'ticket_id' = row_id::text
      and not exists (
        select from public.sync_logs where status = 'completed' and started_at > card.created_at
      )
  ) then
    raise object_not_in_prerequisite_state;
  end if;

  update public.service_tickets set status = 'completed'
  where id = private.current_ticket(row_id) and assigned_to = auth.uid() and deleted_at is null
  returning version into row_version;

  if not found then
    perform private.refuse('This ticket is no longer assigned to you.');
  end if;
  return row_version;
end
$function$;
revoke all on routine private.complete_ticket(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.complete_ticket(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.current_ticket(named uuid)
 RETURNS uuid
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return coalesce((select replaced_by from public.service_tickets where id = named), named);
end
$function$;
revoke all on routine private.current_ticket(uuid) from public, anon, authenticated;
grant execute on routine private.current_ticket(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.date_pay_rule()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  starts_on date := new.rule_starts_on;
  latest private.pay_rule := jsonb_populate_record(null::private.pay_rule, old.pay_rules -> -1);
  keeps_values boolean := (new.rounding_minutes, new.deduct_breaks, new.workweek_start)
    = (old.rounding_minutes, old.deduct_breaks, old.workweek_start);
  today date;
begin
  new.rule_starts_on := null;
  new.pay_rules := old.pay_rules;
  if auth.uid() is not null then
    new.oldest_payroll_app := old.oldest_payroll_app;
    new.quickbase_mapping := old.quickbase_mapping;
    new.quickbase_state := old.quickbase_state;
  end if;
  if starts_on is null and keeps_values then
    return new;
  end if;

  today := private.working_date(private.app_now());
  starts_on := coalesce(starts_on, greatest(today, latest.starts_on));
  -- The day to spare is for a desk in another time zone.
  if auth.uid() is not null and starts_on < least(private.pay_period_start(today), today - 1) then
    perform private.refuse('A pay rule cannot start before the running pay period.');
  elsif starts_on > today + 366 then
    perform private.refuse('A pay rule can start at most a year from now.');
  end if;

  new.pay_rules := private.with_pay_rule(
    -- A new date alone moves a rule that has yet to start.
    case when keeps_values and latest.starts_on > today then old.pay_rules - (-1) else old.pay_rules end,
    (starts_on, new.rounding_minutes, new.deduct_breaks, new.workweek_start)
  );
  return new;
end
$function$;
revoke all on routine private.date_pay_rule() from public, anon, authenticated;
grant execute on routine private.date_pay_rule() to service_role;

CREATE OR REPLACE FUNCTION private.decide_card(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  is_accepted boolean := fields -> 'is_accepted' = 'true';
  reason text := case when is_accepted then 'Accepted' else 'Declined' end || ' after the account was deactivated';
  card public.time_cards;
  change jsonb;
begin
  perform private.begin_correction(reason);
  select * into card from public.time_cards where id = row_id for update;
  if not found then
    perform private.refuse('The server has no such time card.');
  elsif card.held_edit is null and not 'unaccepted' = any (card.flags) then
    return card.version;
  elsif private.rival_editor(row_id, base_version, '{clock_in, clock_out, break_minutes, held_edit}') is not null then
    perform private.refuse('This card has changed since you looked at it. Discard this, and look again.');
  end if;

  change := case
    when is_accepted then coalesce(card.held_edit, '{}')
    when 'unaccepted' = any (card.flags) and card.voided_at is null
      then jsonb_build_object('voided_at', private.edit_time(), 'void_reason', reason)
    else '{}'
  end;
  perform private.write_fields(
    'time_cards', row_id, change || jsonb_build_object('held_edit', null, 'flags', array_remove(card.flags, 'unaccepted'))
  );
  return (select version from public.time_cards where id = row_id);
end
$function$;
revoke all on routine private.decide_card(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.decide_card(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.decide_form(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.require_admin();
  if not exists (select from public.submission_deliveries where id = row_id) then
    perform private.refuse('The server has no such form.');
  end if;
  update public.submission_deliveries set hold = case when fields -> 'is_accepted' <> 'true' then 'declined' end
  where id = row_id and hold is not null;
  return (select version from public.submission_deliveries where id = row_id);
end
$function$;
revoke all on routine private.decide_form(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.decide_form(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.delete_missing(source_name text, table_name text)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  gone uuid[];
begin
  with forgotten as (
    delete from private.quickbase_records where source = source_name and is_missing returning record_id
  )
  select array_agg(private.row_of_source(source_name, table_name, record_id)) into gone from forgotten;

  execute format(
    'update public.%I set deleted_at = private.app_now() where id = any ($1) and deleted_at is null', table_name
  )
  using gone;

  perform private.note_clash(copies.table_name, row_id, key, null, 'QuickBase', value, 'the office')
  from private.quickbase_copies as copies, jsonb_each_text(unsent)
  where row_id = any (gone);

  delete from public.quickbase_questions where id = private.mirrored_id('missing', source_name);
  return coalesce(cardinality(gone), 0);
end
$function$;
revoke all on routine private.delete_missing(text,text) from public, anon, authenticated;
grant execute on routine private.delete_missing(text,text) to service_role;

CREATE OR REPLACE FUNCTION private.derive_time_card()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  -- Another card, a ticket or a rule has changed, and nobody has touched this card.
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

  new.created_at := coalesce(old.created_at, private.app_now());
  new.time_zone := coalesce(new.time_zone, (select time_zone from public.company_settings));
  new.work_date := private.work_date(new);
  new.keeps_total := not has_new_times and not is_restored and old.keeps_total and (new.keeps_total or auth.uid() is not null);

  if tg_op = 'INSERT' or new.ticket_id is distinct from old.ticket_id then
    new.ticket_job_id := private.job_at_edit_time(new.ticket_id);
    new.flags := private.with_flags(new.flags, private.ticket_flags(new.ticket_id, new.user_id, new.unknown_refs));
  elsif not is_knock_on then
    new.ticket_job_id := old.ticket_job_id;
  end if;

  if has_new_times and auth.uid() = new.user_id then
    new.flags := private.with_flags(new.flags, array[case when private.has_left(new.user_id) then 'unaccepted' end]);
  end if;
  if is_correction then
    new.flags := array_remove(new.flags, 'changed_since_correction');
  end if;
  -- The mark outlasts the time itself: a card that was written ahead is no record of work.
  if not new.keeps_total and (has_new_times or is_correction or old.keeps_total) then
    new.flags := private.with_flags(
      array_remove(new.flags, 'future'),
      array[case when new.clock_out > private.app_now() + interval '5 minutes' then 'future' end]
    );
  end if;

  if new.keeps_total then
    new.rounding_minutes := old.rounding_minutes;
    new.deduct_breaks := old.deduct_breaks;
    new.workweek_start := old.workweek_start;
    new.total_hours := old.total_hours;
  else
    rule := private.pay_rule_on(new.work_date);
    new.rounding_minutes := rule.rounding_minutes;
    new.deduct_breaks := rule.deduct_breaks;
    new.workweek_start := rule.workweek_start;
    new.total_hours := private.total_hours(new);
  end if;

  if auth.uid() = new.user_id and not is_knock_on and new is distinct from old then
    new.flags := private.with_flags(new.flags, private.own_change_flags(old, new));
  end if;
  return new;
end
$function$;
revoke all on routine private.derive_time_card() from public, anon, authenticated;
grant execute on routine private.derive_time_card() to service_role;

CREATE OR REPLACE FUNCTION private.discard_file(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  update public.submission_deliveries set
    delivered_parts = delivered_parts || ('discarded:' || (fields ->> 'file_id')::uuid),
    state = 'pending',
    next_attempt_at = private.app_now()
  where id = row_id and user_id = auth.uid() and not 'discarded:' || (fields ->> 'file_id')::uuid = any (delivered_parts);
  select 0;
$function$;
revoke all on routine private.discard_file(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.discard_file(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.follow_replaced_ticket()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  new.ticket_id := private.current_ticket(new.ticket_id);
  return new;
end
$function$;
revoke all on routine private.follow_replaced_ticket() from public, anon, authenticated;
grant execute on routine private.follow_replaced_ticket() to service_role;

CREATE OR REPLACE FUNCTION private.guard_profile()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if tg_op = 'UPDATE' and not private.is_office() then
    if to_jsonb(new) - array['full_name', 'phone'] <> to_jsonb(old) - array['full_name', 'phone'] then
      perform private.refuse('Only an administrator can change that part of a profile.');
    end if;
  end if;

  new.quickbase_employee_id := nullif(trim(new.quickbase_employee_id), '');
  perform private.refuse(format('Employee ID %s belongs to %s.', quickbase_employee_id, email))
  from public.profiles
  where upper(quickbase_employee_id) = upper(new.quickbase_employee_id) and id <> new.id;

  new.first_activated_at := coalesce(
    old.first_activated_at,
    case when new.is_active then private.app_now() end
  );
  new.deactivated_at := case
    when old.is_active and not new.is_active then private.app_now()
    when not new.is_active then new.deactivated_at
  end;
  return new;
end
$function$;
revoke all on routine private.guard_profile() from public, anon, authenticated;
grant execute on routine private.guard_profile() to service_role;

CREATE OR REPLACE FUNCTION private.hand_in_work(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  insert into public.left_work (id, user_id, title, reason, details, files, content, edited_at)
  select row_id, auth.uid(), left(title, 500), left(reason, 2000), details, files, content, edited_at
  from jsonb_to_record(fields) as given (title text, reason text, details jsonb, files jsonb, content jsonb, edited_at timestamptz)
  on conflict (id) do nothing;
  return 0;
end
$function$;
revoke all on routine private.hand_in_work(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.hand_in_work(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.has_ended_session()
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  session_id uuid := nullif(current_setting('request.jwt.claims', true), '')::jsonb ->> 'session_id';
begin
  return session_id is not null and not exists (select from auth.sessions where id = session_id);
end
$function$;
revoke all on routine private.has_ended_session() from public, anon, authenticated;
grant execute on routine private.has_ended_session() to service_role;

CREATE OR REPLACE FUNCTION private.has_left(account uuid)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return exists (select from public.profiles where id = account and deactivated_at is not null);
end
$function$;
revoke all on routine private.has_left(uuid) from public, anon, authenticated;
grant execute on routine private.has_left(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.is_active()
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return exists (select from public.profiles where id = auth.uid() and is_active) and not private.has_ended_session();
end
$function$;
revoke all on routine private.is_active() from public, anon, authenticated;
grant execute on routine private.is_active() to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.is_admin()
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return exists (select from private.active_admins where id = auth.uid()) and not private.has_ended_session();
end
$function$;
revoke all on routine private.is_admin() from public, anon, authenticated;
grant execute on routine private.is_admin() to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.judge_batch(operations jsonb, sent_at timestamp with time zone, is_for_review boolean)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  operation jsonb;
  verdict jsonb;
  verdicts jsonb[] := '{}';
  not_applied text[] := '{}';
begin
  for operation in select jsonb_array_elements(operations) loop
    if operation -> 'depends_on' ?| not_applied then
      verdict := jsonb_build_object('verdict', 'waiting');
    else
      verdict := private.judge_operation(operation, sent_at, is_for_review);
    end if;

    if verdict ->> 'verdict' <> 'applied' then
      not_applied := not_applied || (operation ->> 'id');
    end if;
    verdicts := verdicts || (verdict || jsonb_build_object('id', operation -> 'id'));
  end loop;
  return to_jsonb(verdicts);
end
$function$;
revoke all on routine private.judge_batch(jsonb,timestamp with time zone,boolean) from public, anon, authenticated;
grant execute on routine private.judge_batch(jsonb,timestamp with time zone,boolean) to service_role;

CREATE OR REPLACE FUNCTION private.judge_operation(operation jsonb, sent_at timestamp with time zone, is_for_review boolean)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  applied private.applied_operations;
  versions jsonb;
begin
  if not private.was_ever_active() then
    perform private.refuse('Your account has not been activated yet.');
  end if;

  if octet_length(operation::text) > 3000000 then
    perform private.refuse('A change can be at most 3 MB.');
  end if;

  -- Its entry may have been pruned, where its rows' history tells of it.
  insert into private.applied_operations (user_id, id, device_id, kind, row_version, other_versions)
  select auth.uid(), (operation ->> 'id')::uuid, (operation ->> 'device_id')::uuid, operation ->> 'kind',
    coalesce(max(row_version) filter (where row_id::text = operation ->> 'row_id'), 0),
    jsonb_object_agg(row_id, row_version order by row_version) filter (where row_id::text <> operation ->> 'row_id')
  from public.row_history
  where operation_id = (operation ->> 'id')::uuid and changed_by = auth.uid()
  having count(*) > 0
  on conflict do nothing;

  -- A copy of this operation that is being applied right now makes this insert wait for it.
  insert into private.applied_operations (user_id, id, device_id, kind)
  values (auth.uid(), (operation ->> 'id')::uuid, (operation ->> 'device_id')::uuid, operation ->> 'kind')
  on conflict do nothing;

  if found then
    if not (private.may_send_work() or is_for_review) then
      perform private.refuse('Your account was deactivated over 30 days ago. Save your work to a file, and give it to the office.');
    end if;
    perform set_config('portal.operation', private.operation_context(operation, sent_at)::text, true);
    versions := private.apply(operation);
    perform set_config('portal.operation', '', true);

    update private.applied_operations set
      row_version = coalesce((versions ->> (operation ->> 'row_id'))::integer, 0),
      other_versions = nullif(versions - (operation ->> 'row_id'), '{}')
    where user_id = auth.uid() and id = (operation ->> 'id')::uuid;
  end if;

  select * into applied from private.applied_operations
  where user_id = auth.uid() and id = (operation ->> 'id')::uuid;
  return jsonb_strip_nulls(
    jsonb_build_object('verdict', 'applied', 'version', applied.row_version, 'versions', applied.other_versions)
  );
exception
  -- It comes from a newer app, which keeps it until this server has been updated.
  when feature_not_supported then
    return jsonb_build_object('verdict', 'unsupported');
  -- The server lacks something for now, and will get it by itself.
  when object_not_in_prerequisite_state then
    return jsonb_build_object('verdict', 'waiting');
  -- Anything else (a deadlock, a timeout) is no verdict on the operation, and fails the call.
  when data_exception or integrity_constraint_violation then
    return jsonb_build_object('verdict', 'refused', 'reason', sqlerrm);
end
$function$;
revoke all on routine private.judge_operation(jsonb,timestamp with time zone,boolean) from public, anon, authenticated;
grant execute on routine private.judge_operation(jsonb,timestamp with time zone,boolean) to service_role;

CREATE OR REPLACE FUNCTION private.keep_keys()
 RETURNS trigger
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.refuse('A key is never changed or deleted.');
  return null;
end
$function$;
revoke all on routine private.keep_keys() from public, anon, authenticated;
grant execute on routine private.keep_keys() to service_role;

CREATE OR REPLACE FUNCTION private.keep_submission_unchanged()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  -- Only what was unknown when it arrived is filled in: a reference that was set aside, or its kind.
  fillable text[] := private.keys_of(old.unknown_refs) || 'unknown_refs'::text
    || case when old.settled_kind is null then array['settled_kind', 'template_kind', 'flags'] end
    -- Two tickets that turned out to be one.
    || case when new.ticket_id = private.current_ticket(old.ticket_id) then array['ticket_id'] end;
begin
  if tg_op = 'DELETE' or to_jsonb(new) - fillable <> to_jsonb(old) - fillable then
    perform private.refuse('A submitted form cannot be changed or deleted.');
  end if;
  return new;
end
$function$;
revoke all on routine private.keep_submission_unchanged() from public, anon, authenticated;
grant execute on routine private.keep_submission_unchanged() to service_role;

CREATE OR REPLACE FUNCTION private.log_bad_records(run_log uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  errors text[];
begin
  with logged as (
    update private.quickbase_records set is_logged = true
    where coalesce(error, doubt) is not null and not is_missing
      and (not is_logged or (select sync_type from public.sync_logs where id = run_log) = 'manual')
    returning source, record_id, concat_ws(E'\n', error, doubt) as error
  )
  select array(select error from logged order by source, record_id) into errors;
  perform private.log_run_progress(run_log, 0, errors);
end
$function$;
revoke all on routine private.log_bad_records(uuid) from public, anon, authenticated;
grant execute on routine private.log_bad_records(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.may_send_work()
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return not private.has_ended_session() and exists (
    select from public.profiles
    where id = auth.uid() and (is_active or deactivated_at > private.app_now() - interval '30 days')
  );
end
$function$;
revoke all on routine private.may_send_work() from public, anon, authenticated;
grant execute on routine private.may_send_work() to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.merge_from_quickbase(target text, incoming jsonb)
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  target_id uuid := incoming ->> 'id';
  theirs jsonb := private.pick(incoming, private.quickbase_fields(target));
  stored jsonb := private.locked_row(target, target_id);
  base jsonb;
  taken jsonb;
  field text;
  editor text;
  has_changed boolean := false;
begin
  -- For a company that has no such field.
  incoming := case target when 'jobs' then '{"job_name": ""}'::jsonb else '{"title": "Untitled"}' end || incoming;

  -- An offer of ours that arrived, though its reply did not, is no edit of theirs.
  select copy || (offered - private.keys_of(private.differing_fields(offered, theirs)))
  into base
  from private.quickbase_copies
  where row_id = target_id;

  if stored is not null then
    taken := private.differing_fields(theirs, base);

    for field in select jsonb_object_keys(private.unsent_fields(stored, base)) loop
      continue when not taken ? field or taken -> field = stored -> field;
      editor := coalesce(nullif(private.rival_editor(target_id, 0, array[field]), 'QuickBase'), 'the office');

      -- QuickBase's value is the later arrival and wins, but it does not undo finished work.
      if field = 'status' and stored ->> field = 'completed' then
        perform private.record_overruled(target, stored, private.pick(taken, array[field]));
        perform private.note_clash(target, target_id, field, 'completed', editor, taken ->> field, 'QuickBase');
        taken := taken - field;
      else
        perform private.note_clash(target, target_id, field, taken ->> field, 'QuickBase', stored ->> field, editor);
      end if;
      if stored ? 'flags' then
        taken := taken || jsonb_build_object(
          'flags',
          private.with_flags(array(select jsonb_array_elements_text(stored -> 'flags')), '{conflict}')
        );
      end if;
    end loop;

    incoming := private.pick(stored, private.keys_of(incoming))
      || taken
      || private.pick(incoming, '{quickbase_record_id,deleted_at}');
  end if;
  if private.differing_fields(incoming, stored) <> '{}' then
    has_changed := private.upsert_mirrored(target, incoming);
    stored := private.locked_row(target, target_id);
  end if;

  -- A field that could not be read is absent from `theirs`, and counts as unchanged.
  perform private.save_copy(
    target,
    stored,
    private.pick(stored, private.quickbase_fields(target)) || coalesce(base, '{}') || theirs
  );
  return has_changed;
end
$function$;
revoke all on routine private.merge_from_quickbase(text,jsonb) from public, anon, authenticated;
grant execute on routine private.merge_from_quickbase(text,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.mirror_record(source_name text, table_name text, item jsonb)
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  cause text := item ->> 'error';
  has_changed boolean := false;
  withheld text := item -> 'row' ->> 'withheld';
  incoming jsonb := (item -> 'row') - '{portal_key, withheld}'::text[] || jsonb_build_object(
    'id', private.mirrored_id(source_name, item ->> 'record_id'),
    'quickbase_record_id', item -> 'record_id',
    'deleted_at', null
  );
  known_id uuid;
begin
  if item ? 'row' then
    begin
      if table_name in ('jobs', 'service_tickets') then
        known_id := private.row_of_record(
          table_name,
          (item ->> 'record_id')::integer,
          item -> 'row' ->> 'portal_key'
        );
        incoming := incoming || jsonb_strip_nulls(jsonb_build_object('id', known_id));
        if withheld is not null then
          incoming := private.as_withheld(incoming, withheld);
        end if;
        if incoming is not null then
          has_changed := private.merge_from_quickbase(table_name, incoming);
        end if;
      else
        has_changed := private.upsert_mirrored(table_name, incoming);
      end if;
    exception when data_exception or integrity_constraint_violation then
      cause := sqlerrm;
    end;
  end if;

  insert into private.quickbase_records as known (source, record_id, key, error)
  values (source_name, (item ->> 'record_id')::integer, item ->> 'key', item ->> 'name' || ': ' || cause)
  on conflict (source, record_id) do update set
    key = excluded.key,
    error = excluded.error,
    is_missing = false,
    is_logged = known.is_logged and known.error is not distinct from excluded.error
  where known.is_missing or (known.key, known.error) is distinct from (excluded.key, excluded.error);
  return has_changed;
end
$function$;
revoke all on routine private.mirror_record(text,text,jsonb) from public, anon, authenticated;
grant execute on routine private.mirror_record(text,text,jsonb) to service_role;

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
      and not is_retired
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

CREATE OR REPLACE FUNCTION private.note_doubts()
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  with live as (
    select 'assignments' as source, quickbase_record_id as record_id, ticket_number as number,
      case when job_id is null then quickbase_job_id end as unknown_job
    from public.service_tickets where deleted_at is null
    union all
    select 'jobs', quickbase_record_id, job_number, null from public.jobs where deleted_at is null
    union all
    select 'employees', quickbase_record_id, employee_id, null from public.employees where deleted_at is null
  ),
  numbered as (
    select live.*, known.doubt, min(record_id) over (partition by source, upper(number)) as first_id
    from live join private.quickbase_records as known using (source, record_id)
    where not is_missing
  ),
  judged as (
    select source, record_id, doubt, format('%s record %s (%s): ', source, record_id, left(number, 80)) || nullif(concat_ws(
      ' ',
      case when record_id > first_id then format('Record %s has the same number.', first_id) end,
      case when unknown_job is not null then format('Its job, record %s, is not among the jobs.', unknown_job) end
    ), '') as new_doubt
    from numbered
  )
  update private.quickbase_records as known set doubt = new_doubt, is_logged = false
  from judged
  where (known.source, known.record_id) = (judged.source, judged.record_id) and judged.doubt is distinct from new_doubt
$function$;
revoke all on routine private.note_doubts() from public, anon, authenticated;
grant execute on routine private.note_doubts() to service_role;

CREATE OR REPLACE FUNCTION private.note_missing(source_name text, stretch jsonb)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  update private.quickbase_records set is_missing = true
  where source = source_name
    and record_id > (stretch ->> 'after')::integer
    and record_id <= (stretch ->> 'through')::integer
    and record_id not in (select jsonb_array_elements_text(stretch -> 'present')::integer)
    and not is_missing
$function$;
revoke all on routine private.note_missing(text,jsonb) from public, anon, authenticated;
grant execute on routine private.note_missing(text,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.offer_relinks()
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  with gone as (
    select ticket.id, ticket.ticket_number, ticket.title, ticket.quickbase_record_id, ticket.deleted_at,
      (select count(*) from public.time_cards where ticket_id = ticket.id)
        + (select count(*) from public.form_submissions where ticket_id = ticket.id) as work,
      twin.id as twin_id, twin.title as twin_title
    from public.service_tickets as ticket
    left join private.quickbase_records as record on (source, record_id) = ('assignments', ticket.quickbase_record_id)
    join public.service_tickets as twin on upper(twin.ticket_number) = upper(ticket.ticket_number)
      and twin.quickbase_record_id > ticket.quickbase_record_id and twin.deleted_at is null
    join private.quickbase_records as shown
      on (shown.source, shown.record_id) = ('assignments', twin.quickbase_record_id) and not shown.is_missing
    where record.is_missing or (record.record_id is null and ticket.deleted_at is not null)
  ),
  pairs as (
    select distinct on (twin_id) * from gone where work > 0 or deleted_at is null
    order by twin_id, work desc, quickbase_record_id desc
  ),
  outdated as (
    delete from public.quickbase_questions where kind = 'relink' and id not in (select twin_id from pairs)
  )
  insert into public.quickbase_questions (id, kind, subject, amount, detail, old_ticket_id)
  select
    twin_id, 'relink', ticket_number, work,
    case when title = twin_title then title else format('Was "%s", now "%s"', title, twin_title) end, id
  from pairs
  on conflict (id) do update set amount = excluded.amount, detail = excluded.detail, old_ticket_id = excluded.old_ticket_id
$function$;
revoke all on routine private.offer_relinks() from public, anon, authenticated;
grant execute on routine private.offer_relinks() to service_role;

CREATE OR REPLACE FUNCTION private.operation_context(operation jsonb, sent_at timestamp with time zone)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'id', operation ->> 'id',
    'device_id', operation ->> 'device_id',
    'edited_at', least(edited_at - clock_error, private.app_now()),
    -- The error at sending counts too: a clock can go wrong while nobody can tell the device.
    'wrong_clock', interval '5 minutes' < greatest(
      clock_error,
      -clock_error,
      sent_at - private.app_now(),
      private.app_now() - sent_at,
      edited_at - clock_error - private.app_now()
    )
  )
  from (
    select
      (operation ->> 'edited_at')::timestamptz as edited_at,
      coalesce((operation ->> 'clock_error_ms')::float8, 0) * interval '1 millisecond' as clock_error
  ) as device
$function$;
revoke all on routine private.operation_context(jsonb,timestamp with time zone) from public, anon, authenticated;
grant execute on routine private.operation_context(jsonb,timestamp with time zone) to service_role;

CREATE OR REPLACE FUNCTION private.predates_pruning(cursor jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(
    pg_snapshot_xmin(nullif(cursor ->> 'since', '1:1:')::pg_snapshot) <= (select pruned_through from private.sync_epoch),
    false
  )
$function$;
revoke all on routine private.predates_pruning(jsonb) from public, anon, authenticated;
grant execute on routine private.predates_pruning(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.pull_page(cursor jsonb, page_size integer, with_checksums boolean)
 RETURNS json
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  origin jsonb := jsonb_build_object(
    'epoch', (select epoch from private.sync_epoch),
    'scope', private.scope_version()
  );
  pass jsonb := origin || coalesce(nullif(cursor, 'null'), '{}');
  begins_pass boolean := not pass ? 'until';
  room integer := least(greatest(page_size, 1), 5000);
  changes json[] := '{}';
  source record;
  page record;
begin
  if private.predates_restore(pass) then
    return json_build_object('resync', true, 'server_time', private.app_now());
  elsif not pass @> origin or private.predates_pruning(pass) then
    -- With its epoch, the server says that it has lost nothing.
    return json_build_object('resync', true, 'server_time', private.app_now(), 'epoch', origin -> 'epoch');
  end if;

  -- Nothing is visible in the snapshot 1:1:, so a first pass takes every row.
  pass := jsonb_build_object('since', '1:1:', 'until', pg_current_snapshot()::text, 'step', 0) || pass;

  for source in
    select * from private.pull_steps((pass ->> 'since')::pg_snapshot) where step >= (pass ->> 'step')::integer
  loop
    if source.step <> (pass ->> 'step')::integer then
      pass := (pass - array['txid', 'id']) || jsonb_build_object('step', source.step);
    end if;

    page := private.pull_rows(source.name, pass, (room - 1) / source.weight + 1);
    if page.row_count > 0 then
      changes := changes
        || json_build_object('table', source.name, 'columns', page.columns, 'lists', page.lists);
    end if;

    room := room - page.row_count * source.weight;
    if room <= 0 then
      pass := pass || page.last_key;
      exit;
    end if;
  end loop;

  return json_build_object(
    'resync', false,
    'server_time', private.app_now(),
    'changes', to_json(changes),
    'more', room <= 0,
    'cursor', case
      when room <= 0 then pass
      else origin || jsonb_build_object('since', pass -> 'until')
    end,
    -- Only a pass of one page leaves the device with exactly what this snapshot holds.
    'checksums', case when with_checksums and begins_pass and room > 0 then private.checksums() end
  );
end
$function$;
revoke all on routine private.pull_page(jsonb,integer,boolean) from public, anon, authenticated;
grant execute on routine private.pull_page(jsonb,integer,boolean) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.queue_delivery()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into public.submission_deliveries (id, user_id, hold)
  values (new.id, new.user_id, case when 'user_deactivated' = any (new.flags) then 'waiting' end)
  on conflict (id) do update set
    state = 'pending',
    next_attempt_at = private.app_now(),
    delivered_parts = array_remove(submission_deliveries.delivered_parts, 'header');
  return null;
end
$function$;
revoke all on routine private.queue_delivery() from public, anon, authenticated;
grant execute on routine private.queue_delivery() to service_role;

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
  perform private.write_fields(
    'service_tickets',
    old_id,
    private.pick(later, private.quickbase_fields('service_tickets') || '{quickbase_record_id,assigned_to}'::text[])
      || jsonb_build_object('deleted_at', null)
      || case when earlier ->> 'status' = 'completed' then '{"status": "completed"}'::jsonb else '{}' end
  );
  perform private.save_copy('service_tickets', private.locked_row('service_tickets', old_id), theirs);

  update public.time_cards set ticket_id = old_id where ticket_id = new_id;
  update public.form_submissions set ticket_id = old_id where ticket_id = new_id;
  update public.defects set ticket_id = old_id where ticket_id = new_id;
end
$function$;
revoke all on routine private.relink_ticket(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.relink_ticket(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.require_session()
 RETURNS void
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if auth.uid() is null then
    raise insufficient_privilege using message = 'Sign in first.';
  elsif private.has_ended_session() then
    raise sqlstate 'PT401' using message = 'Your sign-in has ended.';
  end if;
end
$function$;
revoke all on routine private.require_session() from public, anon, authenticated;
grant execute on routine private.require_session() to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.retry_at_once()
 RETURNS trigger
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  new.refusals := 0;
  new.retry_at := null;
  return new;
end
$function$;
revoke all on routine private.retry_at_once() from public, anon, authenticated;
grant execute on routine private.retry_at_once() to service_role;

CREATE OR REPLACE FUNCTION private.row_of_source(source_name text, table_name text, record_id integer)
 RETURNS uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    when table_name in ('jobs', 'service_tickets') then private.row_of_record(table_name, record_id, null)
    else private.mirrored_id(source_name, record_id::text)
  end
$function$;
revoke all on routine private.row_of_source(text,text,integer) from public, anon, authenticated;
grant execute on routine private.row_of_source(text,text,integer) to service_role;

CREATE OR REPLACE FUNCTION private.see_left_work(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.require_admin();
  update public.left_work set is_seen = true where id = row_id;
  select coalesce(max(version), 0) from public.left_work where id = row_id;
$function$;
revoke all on routine private.see_left_work(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.see_left_work(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE PROCEDURE private.start_new_epoch()
 LANGUAGE plpgsql
 SET search_path TO ''
AS $procedure$
declare
  table_name text;
begin
  -- A restore into another cluster leaves stamps that its transaction counter has not reached.
  for table_name in select name from private.synced_tables loop
    call private.restamp(table_name);
  end loop;

  truncate public.sync_removals;
  update private.sync_epoch set epoch = gen_random_uuid(), pruned_through = null where only_row;
end
$procedure$;
revoke all on routine private.start_new_epoch() from public, anon, authenticated;
grant execute on routine private.start_new_epoch() to service_role;

CREATE OR REPLACE FUNCTION private.update_time_card(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  card public.time_cards;
  edited public.time_cards;
  edit jsonb;
  merged record;
  kept_clock_out timestamptz;
begin
  select * into card from public.time_cards where id = row_id and user_id = auth.uid() for update;
  if not found then
    perform private.refuse('The server has no such time card of yours.');
  end if;

  -- Through the row type, so that two spellings of one instant compare as equal.
  edit := private.entered('time_cards', fields) - 'time_zone';
  edit := private.pick(to_jsonb(jsonb_populate_record(card, edit)), private.keys_of(edit));
  merged := private.merge_edit('time_cards', to_jsonb(card), edit, base_version, '[
    ["clock_in", "clock_out", "break_minutes", "work_date"], ["voided_at", "void_reason"]
  ]');
  kept_clock_out := private.clock_out_to_keep(card, edit, base_version);
  edit := merged.accepted;
  edited := jsonb_populate_record(card, edit);
  if edited.clock_out is null and kept_clock_out >= edited.clock_in then
    edit := edit || jsonb_build_object('clock_out', kept_clock_out);
  end if;
  edit := private.with_pay_held_back(card, edit);

  perform private.write_fields(
    'time_cards',
    row_id,
    private.with_refs_set_aside(coalesce(card.unknown_refs, '{}') || edit)
      || jsonb_build_object('flags', private.with_flags(card.flags, array[case when merged.clashed then 'conflict' end]))
  );
  return (select version from public.time_cards where id = row_id);
end
$function$;
revoke all on routine private.update_time_card(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.update_time_card(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.was_ever_active()
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return exists (select from public.profiles where id = auth.uid() and first_activated_at is not null);
end
$function$;
revoke all on routine private.was_ever_active() from public, anon, authenticated;
grant execute on routine private.was_ever_active() to service_role;

CREATE OR REPLACE FUNCTION private.with_pay_held_back(card public.time_cards, edit jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  of_pay text[] := '{clock_in, clock_out, break_minutes, work_date, voided_at, void_reason}';
begin
  if not private.has_left(auth.uid()) or card.clock_out is null or 'unaccepted' = any (card.flags)
    or not private.differing_fields(edit, to_jsonb(card)) ?| of_pay
  then
    return edit;
  end if;
  return edit - of_pay || jsonb_build_object('held_edit', coalesce(card.held_edit, '{}') || private.pick(edit, of_pay));
end
$function$;
revoke all on routine private.with_pay_held_back(public.time_cards,jsonb) from public, anon, authenticated;
grant execute on routine private.with_pay_held_back(public.time_cards,jsonb) to service_role;

CREATE OR REPLACE FUNCTION public.admin_answer_questions(questions jsonb, is_yes boolean)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  seen record;
  question public.quickbase_questions;
begin
  if not private.is_admin() then
    raise insufficient_privilege using message = 'Admin access required';
  end if;
  -- Between the pages of a run, never inside one.
  perform from private.quickbase_run for update;

  for seen in select * from jsonb_to_recordset(questions) as asked (id uuid, version integer) loop
    select * into question from public.quickbase_questions where id = seen.id;
    continue when not found;

    if not is_yes then
      update public.quickbase_questions set is_answered = true where id = seen.id and kind = 'relink';
    elsif question.kind = 'relink' then
      perform private.relink_ticket(question.old_ticket_id, question.id);
      delete from public.quickbase_questions where id = seen.id;
      update public.quickbase_questions
      set amount = (select count(*) from private.quickbase_records where source = subject and is_missing)
      where kind = 'missing' and subject = 'assignments';
    elsif question.version <> seen.version or question.amount <> (
      select count(*) from private.quickbase_records where source = question.subject and is_missing
    ) then
      perform private.refuse('The missing records have changed. Look at them again.');
    else
      perform private.delete_missing(question.subject, question.table_name);
    end if;
  end loop;
  delete from public.quickbase_questions where kind = 'missing' and amount = 0;
end
$function$;
revoke all on routine public.admin_answer_questions(jsonb,boolean) from public, anon, authenticated;
grant execute on routine public.admin_answer_questions(jsonb,boolean) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.admin_push_for(owner_id uuid, operations jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  claims text := current_setting('request.jwt.claims', true);
  admin_id uuid := auth.uid();
  verdicts jsonb;
begin
  if not private.is_admin() then
    raise insufficient_privilege using message = 'Admin access required';
  elsif not private.has_left(owner_id) then
    perform private.refuse('That work belongs to someone who has not been deactivated. They can sign in and load it.');
  end if;
  perform private.check_batch(operations);

  perform set_config('request.jwt.claims', jsonb_build_object('sub', owner_id, 'role', 'authenticated')::text, true);
  perform set_config('request.jwt.claim.sub', owner_id::text, true);
  verdicts := private.judge_batch(operations, null, true);
  perform set_config('request.jwt.claims', claims, true);
  perform set_config('request.jwt.claim.sub', admin_id::text, true);
  return verdicts;
end
$function$;
revoke all on routine public.admin_push_for(uuid,jsonb) from public, anon, authenticated;
grant execute on routine public.admin_push_for(uuid,jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.device_keys_of(owner_id uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_session();
  if not private.is_admin() and (owner_id is distinct from auth.uid() or private.has_left(owner_id)) then
    raise insufficient_privilege using message = 'Only an active owner or an administrator can fetch these keys.';
  end if;
  return (
    select coalesce(jsonb_agg(key order by created_at desc), '[]') from private.device_keys where user_id = owner_id
  );
end
$function$;
revoke all on routine public.device_keys_of(uuid) from public, anon, authenticated;
grant execute on routine public.device_keys_of(uuid) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.keep_device_key(device_id uuid, key text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_session();
  if (select count(*) from private.device_keys where user_id = auth.uid()) >= 1000 then
    perform private.refuse('An account can have at most 1,000 keys.');
  end if;

  insert into private.device_keys (user_id, fingerprint, device_id, key)
  values (auth.uid(), encode(sha256(convert_to(key, 'UTF8')), 'hex'), device_id, key)
  on conflict do nothing;
end
$function$;
revoke all on routine public.keep_device_key(uuid,text) from public, anon, authenticated;
grant execute on routine public.keep_device_key(uuid,text) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.keys_of_leavers(fingerprints jsonb)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_agg(fingerprint), '[]')
  from (select jsonb_array_elements_text(fingerprints) as fingerprint limit 200) as asked
  where (select private.has_left(user_id) from private.device_keys as kept
    where kept.fingerprint = asked.fingerprint order by created_at limit 1)
$function$;
revoke all on routine public.keys_of_leavers(jsonb) from public, anon, authenticated;
grant execute on routine public.keys_of_leavers(jsonb) to anon, authenticated, service_role;

CREATE OR REPLACE FUNCTION public.portal_health()
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return jsonb_build_object(
    'migrations', array(select version from supabase_migrations.schema_migrations),
    'tables_without_row_rules', array(
      select tablename from pg_catalog.pg_tables where schemaname = 'public' and not rowsecurity
    ),
    'has_private_bucket', exists (select from storage.buckets where id = 'attachments' and not public),
    'admins', (select count(*) from private.active_admins),
    'auto_activate', (select auto_activate from public.company_settings),
    'seconds_since_scheduled_sync', (
      select extract(epoch from private.app_now() - last_scheduled_call_at) from private.quickbase_run
    ),
    'is_mapping_confirmed', exists (select from private.quickbase_connection where confirmed_at is not null),
    'last_sync_failure', (
      select case status when 'failed' then split_part(error_message, E'\n', 1) end
      from public.sync_logs where status <> 'running' order by started_at desc limit 1
    ),
    'failed_deliveries', (select count(*) from public.submission_deliveries where state = 'failed')
  );
end
$function$;
revoke all on routine public.portal_health() from public, anon, authenticated;
grant execute on routine public.portal_health() to service_role;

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
  update private.sync_epoch set tidied_at = private.app_now()
  where (private.app_now() between tidied_at and tidied_at + interval '1 hour') is not true;
  if not found then
    return;
  end if;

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

CREATE OR REPLACE FUNCTION public.quickbase_agenda(is_scheduled boolean)
 RETURNS jsonb
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  update private.quickbase_run set last_scheduled_call_at = private.app_now() where is_scheduled;
  -- Whoever taps Sync Now has probably just mended something.
  update private.quickbase_copies set retry_at = null where retry_at is not null and not is_scheduled;

  select jsonb_build_object(
    'minutes', quickbase_minutes,
    'night', private.working_date(private.app_now() - interval '2 hours'),
    'is_under_way', (select log_id is not null from private.quickbase_run),
    'option_sources', public.quickbase_option_sources(),
    'unsent', array(
      select distinct table_name from private.quickbase_due
      where exists (select from private.quickbase_connection where confirmed_at is not null)
    ),
    'minutes_since_read', (
      select coalesce(jsonb_object_agg(source, extract(epoch from private.app_now() - read_at) / 60), '{}')
      from private.quickbase_reads
    )
  )
  from public.company_settings;
$function$;
revoke all on routine public.quickbase_agenda(boolean) from public, anon, authenticated;
grant execute on routine public.quickbase_agenda(boolean) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_begin_run(run_type text, due jsonb, skipped jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  run private.quickbase_run;
begin
  select * into run from private.quickbase_run for update;
  if run.lease is not null then
    if run.lease_expires_at > private.app_now() then
      return null;
    end if;
    perform private.close_run_log(run.log_id, 'The run stopped before it finished.');
    run.log_id := null;
  end if;

  if run.log_id is null then
    run.log_id := private.open_run_log(run_type);
    run.finished_sources := array(select jsonb_array_elements_text(skipped));
    -- Noted now, so that a table which fails is not asked for every minute.
    insert into private.quickbase_reads select jsonb_array_elements_text(due), private.app_now()
    on conflict (source) do update set read_at = excluded.read_at;
  elsif run_type = 'manual' then
    -- Whoever asks gets every table read, also when they join a scheduled run.
    update public.sync_logs set sync_type = run_type where id = run.log_id and sync_type <> run_type;
    run.finished_sources := case when found then '{}' else run.finished_sources end;
  end if;

  -- Longer than the 150 s that a function call may live.
  update private.quickbase_run set
    log_id = run.log_id,
    finished_sources = run.finished_sources,
    lease = gen_random_uuid(),
    lease_expires_at = private.app_now() + interval '3 minutes'
  where only_row
  returning * into run;

  return jsonb_build_object(
    'lease', run.lease,
    'finished_sources', run.finished_sources,
    'positions', (
      select coalesce(jsonb_object_agg(source, position), '{}') from private.quickbase_positions
    )
  );
end
$function$;
revoke all on routine public.quickbase_begin_run(text,jsonb,jsonb) from public, anon, authenticated;
grant execute on routine public.quickbase_begin_run(text,jsonb,jsonb) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_claim_delivery()
 RETURNS jsonb
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  update public.submission_deliveries set state = 'pending', next_attempt_at = private.app_now(), awaited_files = '{}'
  where awaited_files <> '{}' and state <> 'pending'
    -- Storage can list a file that it does not have, as after a restore of the database alone.
    and attempts < 50
    and exists (select from storage.objects where bucket_id = 'attachments' and name = any (awaited_files));

  with claimed as (
    update public.submission_deliveries
    set
      state = case state when 'failed' then state else 'pending' end,
      attempts = attempts + 1,
      awaited_files = '{}',
      next_attempt_at = private.app_now() + interval '3 minutes'
    where id = (
      select id from public.submission_deliveries
      where state <> 'delivered' and hold is null and next_attempt_at <= private.app_now()
      order by next_attempt_at
      limit 1
      for update skip locked
    )
    returning id, delivered_parts, quickbase_record_id
  )
  select to_jsonb(submission) - 'txid' || jsonb_build_object(
    'author_name', private.name_of(submission.user_id),
    'employee_id', (select quickbase_employee_id from public.profiles where id = submission.user_id),
    'delivered_parts', claimed.delivered_parts,
    'record_id', claimed.quickbase_record_id,
    'job_record_id', job.quickbase_record_id,
    'ticket_record_id', ticket.quickbase_record_id,
    'equipment_record_id', equipment.quickbase_record_id
  )
  from claimed
  join public.form_submissions as submission using (id)
  left join public.service_tickets as ticket on ticket.id = submission.ticket_id
  left join public.jobs as job on job.id = coalesce(submission.job_id, ticket.job_id)
  left join public.equipment on equipment.id = submission.equipment_id
$function$;
revoke all on routine public.quickbase_claim_delivery() from public, anon, authenticated;
grant execute on routine public.quickbase_claim_delivery() to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_confirm_mapping(new_mapping jsonb, admin_id uuid)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  insert into private.quickbase_connection (mapping, confirmed_at, confirmed_by)
  values (new_mapping, private.app_now(), admin_id)
  on conflict (only_row) do update set
    mapping = excluded.mapping, confirmed_at = excluded.confirmed_at, confirmed_by = excluded.confirmed_by;

  update public.company_settings set quickbase_mapping = new_mapping, quickbase_state = 'confirmed' where id is not null;

  -- Whatever the old mapping held up is due at once.
  delete from private.quickbase_reads where source is not null;
  update private.quickbase_copies set retry_at = null where retry_at is not null;
  update public.submission_deliveries set next_attempt_at = private.app_now() where state = 'failed';
$function$;
revoke all on routine public.quickbase_confirm_mapping(jsonb,uuid) from public, anon, authenticated;
grant execute on routine public.quickbase_confirm_mapping(jsonb,uuid) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_confirm_rows(run_lease uuid, page jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  run_log uuid := private.leased_run_log(run_lease);
  target text := page ->> 'table';
  stored jsonb;
  sent record;
begin
  for sent in
    select * from jsonb_to_recordset(page -> 'sent') as rows (id uuid, record_id integer, key text, fields jsonb)
  loop
    stored := private.locked_row(target, sent.id);
    perform private.save_copy(target, stored, copy || sent.fields)
    from private.quickbase_copies
    where row_id = sent.id;
    update private.quickbase_records set key = sent.key
    where (source, record_id) = (page ->> 'source', sent.record_id) and key <> sent.key;

    continue when sent.record_id is null or stored ->> 'quickbase_record_id' is not null;

    perform private.write_fields(target, sent.id, jsonb_build_object('quickbase_record_id', sent.record_id));
    insert into private.quickbase_records (source, record_id, key) values (page ->> 'source', sent.record_id, sent.key)
    on conflict do nothing;
  end loop;

  -- So that a new record which is deleted before it was ever read back is missed all the same.
  update private.quickbase_positions
  set position = position || jsonb_build_object(
    'highest',
    greatest(
      (position ->> 'highest')::integer,
      (select max(record_id) from private.quickbase_records where source = page ->> 'source')
    )
  )
  where source = page ->> 'source';

  -- A later call of this run reads the table again before it writes, or it would overwrite edits
  -- that were made in QuickBase between the calls.
  update private.quickbase_run set
    finished_sources = array_remove(finished_sources, page ->> 'source'),
    tried_through = tried_through || jsonb_strip_nulls(jsonb_build_object(target, page -> 'through'))
  where only_row;

  perform private.log_run_progress(
    run_log,
    jsonb_array_length(page -> 'sent'),
    array(select jsonb_array_elements_text(page -> 'errors'))
  );
end
$function$;
revoke all on routine public.quickbase_confirm_rows(uuid,jsonb) from public, anon, authenticated;
grant execute on routine public.quickbase_confirm_rows(uuid,jsonb) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_connection()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select jsonb_build_object('mapping', mapping, 'isConfirmed', confirmed_at is not null)
  from private.quickbase_connection
$function$;
revoke all on routine public.quickbase_connection() from public, anon, authenticated;
grant execute on routine public.quickbase_connection() to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_end_call(run_lease uuid, finished boolean, failure text DEFAULT NULL::text)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  run_log uuid := private.leased_run_log(run_lease);
  is_over boolean := finished or failure is not null;
begin
  if is_over then
    perform private.link_unknown_refs();
    if (select records_synced > 0 or errors_count > 0 or sync_type = 'manual' from public.sync_logs where id = run_log) then
      perform private.note_doubts();
      perform private.offer_relinks();
    end if;
    perform private.log_bad_records(run_log);
    perform private.close_run_log(run_log, failure);
  end if;

  update private.quickbase_run
  set lease = null, log_id = case when not is_over then run_log end
  where only_row;
  return (select to_jsonb(sync_logs) - array['txid', 'version'] from public.sync_logs where id = run_log);
end
$function$;
revoke all on routine public.quickbase_end_call(uuid,boolean,text) from public, anon, authenticated;
grant execute on routine public.quickbase_end_call(uuid,boolean,text) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_keys(source_name text, record_ids jsonb, keys jsonb)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_agg(jsonb_build_object('record_id', record_id, 'key', key) order by is_missing desc), '[]')
  from private.quickbase_records
  where source = source_name and key is not null and (
    record_id = any (array(select jsonb_array_elements_text(record_ids)::integer))
    or lower(key) = any (array(select lower(jsonb_array_elements_text(keys))))
  )
$function$;
revoke all on routine public.quickbase_keys(text,jsonb,jsonb) from public, anon, authenticated;
grant execute on routine public.quickbase_keys(text,jsonb,jsonb) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_known_records(source_name text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'present', count(*) filter (where not is_missing),
    'missing', count(*) filter (where is_missing),
    'isHeld', exists (select from public.quickbase_questions where id = private.mirrored_id('missing', source_name))
  )
  from private.quickbase_records where source = source_name
$function$;
revoke all on routine public.quickbase_known_records(text) from public, anon, authenticated;
grant execute on routine public.quickbase_known_records(text) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_note_refusals(run_lease uuid, page jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.leased_run_log(run_lease);

  insert into public.quickbase_refusals as known (id, table_name, cause)
  select row_id, table_name, left(cause, 1000)
  from private.quickbase_copies, coalesce(page -> 'causes' ->> row_id::text, page ->> 'cause') as cause
  where table_name = page ->> 'table' and unsent <> '{}' and cause is not null
  on conflict (id) do update set cause = excluded.cause
  where known.cause <> excluded.cause;

  -- After 2 minutes, then twice as late each time, up to 8 hours.
  update private.quickbase_copies set
    refusals = refusals + 1,
    retry_at = private.app_now() + least(interval '2 minutes' * 2 ^ least(refusals, 8), interval '8 hours')
  where table_name = page ->> 'table' and (page ? 'cause' or page -> 'causes' ? row_id::text)
    and row_id in (select row_id from private.quickbase_due);
end
$function$;
revoke all on routine public.quickbase_note_refusals(uuid,jsonb) from public, anon, authenticated;
grant execute on routine public.quickbase_note_refusals(uuid,jsonb) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_offer_rows(target text)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  page jsonb;
begin
  execute format(
    $query$
      with due as (
        select t.id, t.quickbase_record_id, t.%2$I as number
        from private.quickbase_due
        join public.%1$I as t on t.id = row_id
        where $1 is null or row_id > $1
        order by row_id
        limit 200
      ),
      offer as (
        update private.quickbase_copies set offered = unsent
        from due
        where row_id = due.id
        returning due.*, unsent as fields
      )
      select coalesce(jsonb_agg(offer order by id), '[]') from offer
    $query$,
    target,
    private.number_column(target)
  )
  into page
  using (select (tried_through ->> target)::uuid from private.quickbase_run);
  return page;
end
$function$;
revoke all on routine public.quickbase_offer_rows(text) from public, anon, authenticated;
grant execute on routine public.quickbase_offer_rows(text) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_save_page(run_lease uuid, page jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  run_log uuid := private.leased_run_log(run_lease);
  source_name text := page ->> 'source';
  table_name text := page ->> 'table';
  changed integer := 0;
  item jsonb;
begin
  for item in select jsonb_array_elements(page -> 'records') loop
    changed := changed + private.mirror_record(source_name, table_name, item)::integer;
  end loop;
  if page ? 'stretch' then
    perform private.note_missing(source_name, page -> 'stretch');
  end if;

  insert into private.quickbase_positions (source, position)
  values (source_name, page -> 'position')
  on conflict (source) do update set position = excluded.position;

  update private.quickbase_run
  set finished_sources = finished_sources || source_name
  where (page ->> 'finished')::boolean;

  perform private.log_run_progress(
    run_log,
    changed,
    array(select jsonb_array_elements_text(page -> 'errors'))
  );
end
$function$;
revoke all on routine public.quickbase_save_page(uuid,jsonb) from public, anon, authenticated;
grant execute on routine public.quickbase_save_page(uuid,jsonb) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_settle_delivery(submission_id uuid, new_state text, failure text DEFAULT NULL::text, awaited jsonb DEFAULT '[]'::jsonb)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  update public.submission_deliveries set
    state = new_state,
    delivered_at = case new_state when 'delivered' then private.app_now() end,
    last_error = left(failure, 2000),
    awaited_files = array(select jsonb_array_elements_text(awaited)),
    next_attempt_at = private.app_now() + case
      when new_state = 'pending' then interval '0'
      else least(interval '15 seconds' * 2 ^ least(attempts - 1, 8), interval '1 hour')
    end
  where id = submission_id and state <> 'delivered'
$function$;
revoke all on routine public.quickbase_settle_delivery(uuid,text,text,jsonb) from public, anon, authenticated;
grant execute on routine public.quickbase_settle_delivery(uuid,text,text,jsonb) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_settle_missing(run_lease uuid, source_name text, table_name text, holds boolean)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  run_log uuid := private.leased_run_log(run_lease);
  missing integer[] := array(
    select record_id from private.quickbase_records where source = source_name and is_missing order by 1
  );
  known integer := (select count(*) from private.quickbase_records where source = source_name);
  question_id uuid := private.mirrored_id('missing', source_name);
  is_news boolean := cardinality(missing) > coalesce((select amount from public.quickbase_questions where id = question_id), 0);
begin
  if not holds then
    perform private.log_run_progress(run_log, private.delete_missing(source_name, table_name), '{}');
    return;
  end if;

  insert into public.quickbase_questions (id, kind, subject, amount, detail, table_name)
  values (
    question_id, 'missing', source_name, cardinality(missing),
    format('It had %s. Among the missing are records %s.', known, array_to_string(missing[1:5], ', ')),
    table_name
  )
  on conflict (id) do update set amount = excluded.amount, detail = excluded.detail;

  if is_news or (select sync_type from public.sync_logs where id = run_log) = 'manual' then
    perform private.log_run_progress(run_log, 0, array[format(
      'QuickBase no longer shows %s of the %s records of %s. They are kept until an admin confirms that they were deleted.',
      cardinality(missing), known, source_name
    )]);
  end if;
end
$function$;
revoke all on routine public.quickbase_settle_missing(uuid,text,text,boolean) from public, anon, authenticated;
grant execute on routine public.quickbase_settle_missing(uuid,text,text,boolean) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_worked_sources()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_agg(source), '[]')
  from (values
    ('assignments', exists (select from public.time_cards where ticket_id is not null)
      or exists (select from public.form_submissions where ticket_id is not null)),
    ('jobs', exists (select from public.time_cards where coalesce(job_id, ticket_job_id) is not null)
      or exists (select from public.form_submissions where job_id is not null)),
    ('equipment', exists (select from public.form_submissions where equipment_id is not null)),
    ('templates', exists (select from public.form_submissions)),
    ('submissionHeaders', exists (select from public.submission_deliveries where quickbase_record_id is not null))
  ) as sources (source, is_worked)
  where is_worked and (source = 'submissionHeaders' or exists (
    select from private.quickbase_records as known where known.source = sources.source
  ))
$function$;
revoke all on routine public.quickbase_worked_sources() from public, anon, authenticated;
grant execute on routine public.quickbase_worked_sources() to service_role;

CREATE OR REPLACE FUNCTION public.sync_fill(table_name text, columns jsonb, after uuid DEFAULT NULL::uuid, page_size integer DEFAULT 1000)
 RETURNS json
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  wanted text[] := array(select jsonb_array_elements_text(columns));
  sent record := private.projection(table_name, wanted);
  -- Where some columns are for the owner only, those are what makes a row heavy.
  weight integer := (
    select case when declaration -> 'owner_only' ?| wanted is false then 1 else (declaration ->> 'weight')::integer end
    from private.synced_tables where name = table_name
  );
  page json;
begin
  perform private.require_session();
  if weight is null or (sent.columns @> wanted) is not true then
    return null;
  end if;

  execute format(
    $query$
      select json_build_object(
        'columns', $1,
        'lists', case when count(*) > 0 then json_build_array(%s) else '[]' end,
        'through', case when count(*) = $3 then (array_agg(t.id))[count(*)] end
      )
      from (select * from public.%I where id > $2 order by id limit $3) as t
    $query$,
    sent.aggregates,
    table_name
  )
  into page
  using
    sent.columns,
    coalesce(after, '00000000-0000-0000-0000-000000000000'),
    (least(greatest(page_size, 1), 5000) - 1) / weight + 1;
  return page;
end
$function$;
revoke all on routine public.sync_fill(text,jsonb,uuid,integer) from public, anon, authenticated;
grant execute on routine public.sync_fill(text,jsonb,uuid,integer) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.sync_pull(cursor jsonb DEFAULT NULL::jsonb, page_size integer DEFAULT 1000, device jsonb DEFAULT NULL::jsonb, with_checksums boolean DEFAULT false)
 RETURNS json
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  page json;
begin
  perform private.require_session();

  -- First, or the checksums would count a write that no page can hold until it has committed.
  page := private.pull_page(cursor, page_size, with_checksums);
  if device <> 'null' then
    perform private.note_device(device);
    if cursor ? 'since' and not private.predates_restore(cursor) then
      perform private.note_receipts((device ->> 'id')::uuid, (cursor ->> 'since')::pg_snapshot);
    end if;
  end if;
  return page;
end
$function$;
revoke all on routine public.sync_pull(jsonb,integer,jsonb,boolean) from public, anon, authenticated;
grant execute on routine public.sync_pull(jsonb,integer,jsonb,boolean) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.sync_push(operations jsonb, sent_at timestamp with time zone DEFAULT NULL::timestamp with time zone, cursor jsonb DEFAULT NULL::jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_session();
  perform private.check_batch(operations);

  -- New work must not land before the older work that this server lost, or that would undo it.
  if private.predates_restore(cursor) then
    return jsonb_build_object('resync', true, 'verdicts', '[]'::jsonb, 'server_time', private.app_now());
  end if;

  return jsonb_build_object(
    'verdicts', private.judge_batch(operations, sent_at, false),
    'epoch', (select epoch from private.sync_epoch),
    'server_time', private.app_now()
  );
end
$function$;
revoke all on routine public.sync_push(jsonb,timestamp with time zone,jsonb) from public, anon, authenticated;
grant execute on routine public.sync_push(jsonb,timestamp with time zone,jsonb) to authenticated, service_role;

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
 SELECT 'import_batches'::text AS name,
    ( SELECT import_batches.txid
           FROM public.import_batches
          ORDER BY import_batches.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'jobs'::text AS name,
    ( SELECT jobs.txid
           FROM public.jobs
          ORDER BY jobs.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'left_work'::text AS name,
    ( SELECT left_work.txid
           FROM public.left_work
          ORDER BY left_work.txid DESC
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
 SELECT 'relationship_options'::text AS name,
    ( SELECT relationship_options.txid
           FROM public.relationship_options
          ORDER BY relationship_options.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'service_tickets'::text AS name,
    ( SELECT service_tickets.txid
           FROM public.service_tickets
          ORDER BY service_tickets.txid DESC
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

CREATE TRIGGER act_on_current_ticket BEFORE INSERT ON public.form_submissions FOR EACH ROW WHEN ((new.ticket_id IS NOT NULL)) EXECUTE FUNCTION private.follow_replaced_ticket();

CREATE TRIGGER act_on_current_ticket BEFORE INSERT OR UPDATE OF ticket_id ON public.time_cards FOR EACH ROW WHEN ((new.ticket_id IS NOT NULL)) EXECUTE FUNCTION private.follow_replaced_ticket();

CREATE TRIGGER keep_keys BEFORE DELETE OR UPDATE ON private.device_keys FOR EACH ROW EXECUTE FUNCTION private.keep_keys();

CREATE TRIGGER record_deletion AFTER DELETE ON public.left_work FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.quickbase_questions FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER retry_at_once BEFORE UPDATE ON private.quickbase_copies FOR EACH ROW WHEN ((old.unsent <> new.unsent)) EXECUTE FUNCTION private.retry_at_once();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.left_work FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.quickbase_questions FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

create policy "admins upload a leaver's attachments" on storage.objects
as permissive for insert to authenticated
with check (((bucket_id = 'attachments'::text) AND ( SELECT private.is_admin() AS is_admin) AND (name ~ '^[0-9a-f-]{36}/[0-9a-f-]{36}(-small)?$'::text) AND ("left"(name, 36) IN ( SELECT (profiles.id)::text AS id
   FROM public.profiles
  WHERE (profiles.deactivated_at IS NOT NULL)))));

create policy "its audience reads" on public.left_work
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.quickbase_questions
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "read the photos of a defect that one is sent to repair" on storage.objects
as permissive for select to authenticated
using (((bucket_id = 'attachments'::text) AND (regexp_replace(name, '-small$'::text, ''::text) IN ( SELECT ((defect.reported_by || '/'::text) || (photo.value ->> 'id'::text))
   FROM (public.service_tickets ticket
     JOIN public.defects defect ON ((defect.ticket_id = ticket.id))),
    LATERAL jsonb_array_elements(defect.photos) photo(value)
  WHERE ((ticket.assigned_to = ( SELECT auth.uid() AS uid)) AND (ticket.deleted_at IS NULL))))));

create policy "upload own attachments" on storage.objects
as permissive for insert to authenticated
with check (((bucket_id = 'attachments'::text) AND (name ~ (('^'::text || ( SELECT auth.uid() AS uid)) || '/[0-9a-f-]{36}(-small)?$'::text)) AND ( SELECT private.may_send_work() AS may_send_work)));

revoke all on public.left_work from anon, authenticated;
grant select on public.left_work to authenticated;
grant select, insert, update, delete on public.left_work to service_role;

revoke all on public.quickbase_questions from anon, authenticated;
grant select on public.quickbase_questions to authenticated;
grant select, insert, update, delete on public.quickbase_questions to service_role;

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "auto_activate", "rounding_minutes", "deduct_breaks", "workweek_start", "pay_rules", "oldest_payroll_app", "suggest_provider", "suggest_url", "reverse_provider", "reverse_url", "quickbase_minutes", "quickbase_mapping", "quickbase_state"]}'
where name = 'company_settings';

update private.synced_tables set declaration = '{"fields": {}, "weight": 10, "columns": ["id", "version", "user_id", "title", "reason", "details", "files", "edited_at", "is_seen"]}'
where name = 'left_work';

update private.synced_tables set declaration = '{"owner": "id", "fields": {"phone": {"label": "A phone number"}, "full_name": {"label": "Full Name"}, "quickbase_employee_id": {"label": "An employee ID"}}, "weight": 1, "columns": ["id", "version", "full_name", "phone", "quickbase_employee_id", "email", "is_active", "deactivated_at"]}'
where name = 'profiles';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "kind", "subject", "amount", "detail", "is_answered"]}'
where name = 'quickbase_questions';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "state", "last_error", "hold", "quickbase_record_id"]}'
where name = 'submission_deliveries';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {"notes": {"label": "Notes"}, "job_id": {"label": "Job", "references": "jobs"}, "clock_in": {"label": "In"}, "clock_out": {"label": "Out"}, "ticket_id": {"label": "Ticket", "references": "service_tickets"}, "time_zone": {"label": "A time zone"}, "voided_at": {"label": "Voided"}, "work_date": {"label": "Date"}, "in_location": {"label": "A location"}, "void_reason": {"label": "The reason"}, "out_location": {"label": "A location"}, "break_minutes": {"label": "Break"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "job_id", "clock_in", "clock_out", "break_minutes", "time_zone", "work_date", "notes", "in_location", "out_location", "voided_at", "void_reason", "rounding_minutes", "deduct_breaks", "workweek_start", "user_id", "total_hours", "keeps_total", "ticket_job_id", "flags", "held_edit"]}'
where name = 'time_cards';

insert into private.operation_kinds (kind, format, handler, table_name)
values ('file.discard', 1, 'discard_file', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('left_work.hand_in', 1, 'hand_in_work', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('left_work.see', 1, 'see_left_work', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('submission.decide', 1, 'decide_form', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('time_card.decide', 1, 'decide_card', NULL);

reset check_function_bodies;
