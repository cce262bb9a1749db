-- What the server knows of each synced table now comes from the table's declaration.
alter table private.synced_tables
  drop column overrides,
  drop column weight,
  add column declaration jsonb not null default '{}';

-- Given to a handler that serves any table, before its other arguments.
alter table private.operation_kinds add column table_name text;

-- By row id, for an operation that changed several rows.
alter table private.applied_operations add column other_versions jsonb;

-- A template or a question that is made in the app has no record in QuickBase.
alter table public.form_templates alter column quickbase_record_id drop not null, add column key text unique;
alter table public.form_template_lines alter column quickbase_record_id drop not null, add column key text unique;
update public.form_templates set key = quickbase_record_id;
update public.form_template_lines set key = quickbase_record_id;
alter table public.form_templates alter column key set not null;
alter table public.form_template_lines alter column key set not null;

-- A hosted project may have opened every table by default. What is needed is granted again below.
revoke all on all tables in schema public from anon, authenticated;

-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

delete from private.operation_kinds where kind = 'ticket.update' and format = 1;

delete from private.operation_kinds where kind = 'ticket.create' and format = 1;

delete from private.operation_kinds where kind = 'job.update' and format = 1;

delete from private.operation_kinds where kind = 'job.create' and format = 1;

delete from private.operation_kinds where kind = 'bulletin.switch' and format = 1;

delete from private.operation_kinds where kind = 'bulletin.dismiss' and format = 1;

delete from private.operation_kinds where kind = 'bulletin.create' and format = 1;

drop policy "read the revisions of own cards, or all as admin" on public.card_revisions;

drop policy "read the recounts of own timesheets, or all as admin" on public.timesheet_recounts;

drop policy "read the marks on own timesheets, or all as admin" on public.timesheet_marks;

drop policy "read own tickets, or all as admin" on public.service_tickets;

drop policy "read own submissions, or all as admin" on public.form_submissions;

drop policy "read own role, or all as admin" on public.user_roles;

drop policy "read own profile, or all as admin" on public.profiles;

drop policy "read own dismissals" on public.bulletin_dismissals;

drop policy "read own deliveries, or all as admin" on public.submission_deliveries;

drop policy "read own cards, or all as admin" on public.time_cards;

drop policy "admins read" on public.sync_logs;

drop policy "admins read" on public.quickbase_refusals;

drop policy "admins read" on public.payroll_runs;

drop policy "admins read" on public.payroll_lines;

drop policy "admins read" on public.import_batches;

drop policy "admins read" on public.employees;

drop policy "admins read" on public.devices;

drop policy "admins read" on public.clashes;

drop policy "active users read" on public.relationship_options;

drop policy "active users read" on public.jobs;

drop policy "active users read" on public.form_templates;

drop policy "active users read" on public.form_template_lines;

drop policy "active users read" on public.equipment;

drop policy "active users read" on public.defects;

drop policy "active users read" on public.defect_reviews;

drop policy "active users read" on public.company_settings;

drop policy "active users read active bulletins" on public.bulletins;

drop trigger record_leaving on public.service_tickets;

drop trigger record_leaving on public.bulletins;

drop trigger check_lengths on public.profiles;

drop trigger check_lengths on public.defects;

drop trigger check_lengths on public.devices;

drop trigger check_lengths on public.time_cards;

drop trigger check_lengths on public.bulletins;

drop view private.number_twins;

drop view private.numbers_in_use;

drop view private.active_admins;

drop view private.latest_stamps;

drop routine private.update_ticket(uuid,jsonb,integer);

drop routine private.update_job(uuid,jsonb,integer);

drop routine private.sync_table(text,jsonb,integer);

drop routine private.switch_bulletin(uuid,jsonb,integer);

drop routine private.record_ticket_leaving();

drop routine private.projection(text);

drop routine private.office_fields(text);

drop routine private.insert_ticket(uuid,jsonb);

drop routine private.insert_job(uuid,jsonb);

drop routine private.import_batch(uuid,jsonb,integer);

drop routine private.edit_from_office(text,uuid,jsonb,integer);

drop routine private.dismiss_bulletin(uuid,jsonb,integer);

drop routine private.create_ticket(uuid,jsonb,integer);

drop routine private.create_job(uuid,jsonb,integer);

drop routine private.create_bulletin(uuid,jsonb,integer);

drop routine private.check_ticket_links(jsonb);

drop routine private.check_number_is_free(text,uuid,jsonb);

CREATE OR REPLACE FUNCTION private.account_of_employee(employee_id text)
 RETURNS uuid
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return (select id from public.profiles where upper(quickbase_employee_id) = upper(employee_id));
end
$function$;
revoke all on routine private.account_of_employee(text) from public, anon, authenticated;
grant execute on routine private.account_of_employee(text) to service_role;

CREATE OR REPLACE FUNCTION private.apply(step jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  known private.operation_kinds;
  result jsonb;
begin
  select * into known from private.operation_kinds
  where kind = step ->> 'kind' and format::text = step ->> 'format';
  if not found then
    raise feature_not_supported;
  end if;

  execute format(
    'select to_jsonb(private.%I(%s$1, $2, $3))', known.handler, quote_literal(known.table_name) || ', '
  )
  into result
  using (step ->> 'row_id')::uuid, step -> 'fields', coalesce((step ->> 'base_version')::integer, 0);
  return case jsonb_typeof(result) when 'object' then result else jsonb_build_object(step ->> 'row_id', result) end;
end
$function$;
revoke all on routine private.apply(jsonb) from public, anon, authenticated;
grant execute on routine private.apply(jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.apply_together(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  operation text := private.current_operation();
  step jsonb;
  versions jsonb := '{}';
begin
  if jsonb_typeof(fields -> 'steps') is distinct from 'array' or fields @? '$.steps[*] ? (@.kind == "together")' then
    perform private.refuse('Send the steps as one plain list.');
  elsif jsonb_array_length(fields -> 'steps') > 500 then
    perform private.refuse('A change can have at most 500 steps.');
  end if;

  for step in select jsonb_array_elements(fields -> 'steps') loop
    versions := versions || private.apply(step);
    -- What one step told the triggers, such as a correction's reason, does not hold for the next.
    perform set_config('portal.operation', operation, true);
  end loop;
  return versions;
end
$function$;
revoke all on routine private.apply_together(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.apply_together(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.check_fields(target text, row_id uuid, edit jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  field record;
begin
  for field in
    select key as name, value as rules, edit ->> key as given
    from jsonb_each(private.declaration_of(target) -> 'fields')
    where edit ->> key is not null
  loop
    if field.rules ? 'unique' then
      perform private.check_is_free(target, row_id, field.name, field.given);
    end if;
    if field.rules ? 'references' and not private.can_see_row(field.rules ->> 'references', field.given::uuid) then
      perform private.refuse(format(
        'The server does not have that %s. Choose another, or retry later.', lower(field.rules ->> 'label')
      ));
    end if;
  end loop;
end
$function$;
revoke all on routine private.check_fields(text,uuid,jsonb) from public, anon, authenticated;
grant execute on routine private.check_fields(text,uuid,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.check_is_free(target text, row_id uuid, field text, number text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  is_taken boolean;
begin
  perform pg_advisory_xact_lock(hashtext('unique fields'));
  -- A row that has the number already keeps it, whatever else QuickBase has given it to.
  execute format(
    $query$
      select bool_and(id <> $1) filter (where id = $1 or to_jsonb(t) ->> 'deleted_at' is null)
      from public.%I as t where upper(%I) = upper($2)
    $query$,
    target, field
  )
  into is_taken
  using row_id, number;

  if is_taken then
    perform private.refuse(format('Someone else has used the number %s meanwhile. Give this one another.', number));
  end if;
end
$function$;
revoke all on routine private.check_is_free(text,uuid,text,text) from public, anon, authenticated;
grant execute on routine private.check_is_free(text,uuid,text,text) to service_role;

CREATE OR REPLACE FUNCTION private.correct_time_card(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  card public.time_cards;
  edit jsonb := private.entered('time_cards', fields - 'reason') - array['time_zone', 'in_location', 'out_location'];
  kept_clock_out timestamptz;
begin
  perform private.begin_correction(fields ->> 'reason');
  select * into card from public.time_cards where id = row_id for update;
  if not found then
    perform private.refuse('The server has no such time card.');
  end if;

  if private.rival_editor(row_id, base_version, private.keys_of(edit)) is not null then
    edit := edit || jsonb_build_object('flags', private.with_flags(card.flags, '{conflict}'));
  end if;
  kept_clock_out := private.clock_out_to_keep(card, edit, base_version);
  if edit -> 'clock_out' = 'null' and kept_clock_out >= (jsonb_populate_record(card, edit)).clock_in then
    edit := edit - 'clock_out';
  end if;

  perform private.write_fields(
    'time_cards',
    row_id,
    private.with_refs_set_aside(coalesce(card.unknown_refs, '{}') || edit)
  );
  return (select version from public.time_cards where id = row_id);
end
$function$;
revoke all on routine private.correct_time_card(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.correct_time_card(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.create_row(target text, row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  declaration jsonb := private.declaration_of(target);
  entry jsonb := private.entered(target, fields);
  stamps jsonb := jsonb_build_object('created_at', private.edit_time(), 'created_by', auth.uid());
begin
  if declaration ->> 'edited_by' = 'owner' then
    stamps := stamps || jsonb_build_object(declaration ->> 'owner', auth.uid());
  else
    perform private.require_admin();
  end if;

  perform private.check_fields(target, row_id, entry);
  perform private.insert_row(target, row_id, entry || stamps);
  return private.editable_row(target, row_id) ->> 'version';
end
$function$;
revoke all on routine private.create_row(text,uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.create_row(text,uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.create_submission(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.insert_row(
    'form_submissions',
    row_id,
    private.with_refs_set_aside(private.entered('form_submissions', fields)) || jsonb_build_object('user_id', auth.uid())
  );
  select private.own_row_version('form_submissions', row_id);
$function$;
revoke all on routine private.create_submission(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.create_submission(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.create_time_card(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.insert_row(
    'time_cards',
    row_id,
    private.with_refs_set_aside(private.entered('time_cards', fields) - array['voided_at', 'void_reason'])
      || jsonb_build_object('user_id', auth.uid())
  );
  select private.own_row_version('time_cards', row_id);
$function$;
revoke all on routine private.create_time_card(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.create_time_card(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.declaration_of(target text)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return (select declaration from private.synced_tables where name = target);
end
$function$;
revoke all on routine private.declaration_of(text) from public, anon, authenticated;
grant execute on routine private.declaration_of(text) to service_role;

CREATE OR REPLACE PROCEDURE private.define_latest_stamps()
 LANGUAGE plpgsql
 SET search_path TO ''
AS $procedure$
begin
  execute (
    select 'create or replace view private.latest_stamps (name, txid) as ' || string_agg(
      format('select %1$L::text, (select txid from public.%1$I order by txid desc limit 1)', name),
      ' union all ' order by name
    )
    from (select name from private.synced_tables union all select 'sync_removals') as tables
  );
end
$procedure$;
revoke all on routine private.define_latest_stamps() from public, anon, authenticated;
grant execute on routine private.define_latest_stamps() to service_role;

CREATE OR REPLACE FUNCTION private.derive_submission_kind()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  template public.form_templates;
  taken_for text := private.step_of(new.template ->> 'kind');
begin
  select * into template from public.form_templates where key = new.template_id;
  new.settled_kind := template.settled_kind;
  -- A tablet can have a template straight from QuickBase before this server does.
  new.template_kind := coalesce(template.kind, taken_for);
  new.flags := private.with_flags(
    array_remove(new.flags, 'other_kind'),
    array[case when taken_for not in ('inspection', new.template_kind) then 'other_kind' end]
  );
  return new;
end
$function$;
revoke all on routine private.derive_submission_kind() from public, anon, authenticated;
grant execute on routine private.derive_submission_kind() to service_role;

CREATE OR REPLACE FUNCTION private.differing_fields(candidate jsonb, base jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
begin
  return (
    select coalesce(jsonb_object_agg(key, value), '{}')
    from jsonb_each(candidate)
    where value is distinct from base -> key
  );
end
$function$;
revoke all on routine private.differing_fields(jsonb,jsonb) from public, anon, authenticated;
grant execute on routine private.differing_fields(jsonb,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.editable_row(target text, row_id uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  declaration jsonb := private.declaration_of(target);
  stored jsonb := private.locked_row(target, row_id);
begin
  if declaration ->> 'edited_by' is distinct from 'owner' then
    perform private.require_admin();
  elsif (stored ->> (declaration ->> 'owner'))::uuid <> auth.uid() then
    perform private.refuse('That record belongs to someone else.');
  end if;

  if stored is null then
    perform private.refuse(format('The server does not have that %s.', declaration ->> 'noun'));
  end if;
  return stored;
end
$function$;
revoke all on routine private.editable_row(text,uuid) from public, anon, authenticated;
grant execute on routine private.editable_row(text,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.enter_time_card(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  card public.time_cards;
begin
  perform private.begin_correction(fields ->> 'reason');

  if private.insert_row(
    'time_cards',
    row_id,
    private.with_refs_set_aside(
      private.entered('time_cards', fields - 'reason') - array['in_location', 'out_location', 'voided_at', 'void_reason']
    ) || private.pick(fields, '{user_id}')
  ) then
    select * into card from public.time_cards where id = row_id;
    insert into public.row_history (
      table_name, row_id, row_version, owner_id, outcome, old_values, new_values
    )
    -- As of version 0, so that no later edit counts as clashing with it.
    values ('time_cards', card.id, 0, card.user_id, 'applied', '{}', jsonb_strip_nulls(to_jsonb(card) - 'txid'));
  end if;
  return (select version from public.time_cards where id = row_id);
end
$function$;
revoke all on routine private.enter_time_card(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.enter_time_card(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.entered(target text, fields jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  declaration jsonb := private.declaration_of(target);
  declared text[] := private.keys_of(declaration -> 'fields');
begin
  if exists (
    select from jsonb_each(fields - declared - 'id' - coalesce(declaration ->> 'owner', ''))
    where value <> 'null' and (declaration ? 'edited_by' or not exists (
      select from pg_catalog.pg_attribute where attrelid = format('public.%I', target)::regclass and attname = key
    ))
  ) then
    raise feature_not_supported;
  end if;
  return private.pick(fields, declared);
end
$function$;
revoke all on routine private.entered(text,jsonb) from public, anon, authenticated;
grant execute on routine private.entered(text,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.give_key()
 RETURNS trigger
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  new.key := coalesce(old.key, new.quickbase_record_id::text, new.id::text);
  return new;
end
$function$;
revoke all on routine private.give_key() from public, anon, authenticated;
grant execute on routine private.give_key() to service_role;

CREATE OR REPLACE FUNCTION private.import_batch(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  item jsonb;
  job uuid;
  taken jsonb;
  all_taken jsonb := '[]';
  versions jsonb := '{}';
begin
  perform private.require_admin();
  if jsonb_array_length(fields -> 'jobs') + jsonb_array_length(fields -> 'tickets') > 500 then
    perform private.refuse('A batch of an import can hold at most 500 rows.');
  end if;
  -- Or two imports of one number could each miss the other.
  perform pg_advisory_xact_lock(hashtext('unique fields'));

  for item in select jsonb_array_elements(fields -> 'jobs') loop
    taken := private.taken_number('jobs', (item ->> 'id')::uuid, item ->> 'job_number', item ->> 'job_name');
    all_taken := all_taken || coalesce(taken, '[]');
    continue when taken is not null;
    versions := versions || jsonb_build_object(item ->> 'id', private.create_row('jobs', (item ->> 'id')::uuid, item, 0));
  end loop;

  for item in select jsonb_array_elements(fields -> 'tickets') loop
    taken := private.taken_number('tickets', (item ->> 'id')::uuid, item ->> 'ticket_number', item ->> 'title');
    all_taken := all_taken || coalesce(taken, '[]');
    continue when taken is not null;

    -- By number too, because the job that the device made may have been one of those left out.
    select id into job from public.jobs
    where upper(job_number) = upper(item ->> 'job_number') and deleted_at is null
    order by id::text = item ->> 'job_id' desc
    limit 1;
    item := item - 'job_number' || jsonb_strip_nulls(jsonb_build_object('job_id', job));
    versions := versions
      || jsonb_build_object(item ->> 'id', private.create_row('service_tickets', (item ->> 'id')::uuid, item, 0));
  end loop;

  insert into public.import_batches (id, file_name, imported_by, imported_at, taken_numbers)
  values (row_id, left(fields ->> 'file_name', 200), auth.uid(), private.edit_time(), all_taken)
  on conflict (id) do nothing;
  return versions || jsonb_build_object(row_id, (select version from public.import_batches where id = row_id));
end
$function$;
revoke all on routine private.import_batch(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.import_batch(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.insert_row(target text, row_id uuid, given jsonb)
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  new_row jsonb := given || jsonb_build_object('id', row_id);
  columns text := (
    select string_agg(format('%I', attname), ', ') from pg_catalog.pg_attribute
    where attrelid = format('public.%I', target)::regclass and new_row ? attname
      and not (attnotnull and atthasdef and new_row -> attname = 'null')
  );
  inserted integer;
begin
  execute format(
    'insert into public.%1$I (%2$s) select %2$s from jsonb_populate_record(null::public.%1$I, $1)
     on conflict (id) do nothing',
    target, columns
  )
  using new_row;
  get diagnostics inserted = row_count;
  return inserted > 0;
end
$function$;
revoke all on routine private.insert_row(text,uuid,jsonb) from public, anon, authenticated;
grant execute on routine private.insert_row(text,uuid,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.judge_operation(operation jsonb, sent_at timestamp with time zone)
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

  -- A copy of this operation that is being applied right now makes this insert wait for it.
  insert into private.applied_operations (user_id, id, device_id, kind)
  values (auth.uid(), (operation ->> 'id')::uuid, (operation ->> 'device_id')::uuid, operation ->> 'kind')
  on conflict do nothing;

  if found then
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
revoke all on routine private.judge_operation(jsonb,timestamp with time zone) from public, anon, authenticated;
grant execute on routine private.judge_operation(jsonb,timestamp with time zone) to service_role;

CREATE OR REPLACE FUNCTION private.keep_audience()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  execute format(
    'select array(select distinct person from (%s) as people (person) where person is not null order by 1)',
    tg_argv[0]
  )
  into new.audience
  using new;
  return new;
end
$function$;
revoke all on routine private.keep_audience() from public, anon, authenticated;
grant execute on routine private.keep_audience() to service_role;

CREATE OR REPLACE FUNCTION private.keys_of(source jsonb)
 RETURNS text[]
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
begin
  return array(select jsonb_object_keys(source) order by 1);
end
$function$;
revoke all on routine private.keys_of(jsonb) from public, anon, authenticated;
grant execute on routine private.keys_of(jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.link_unknown_refs()
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.write_fields('time_cards', id, private.with_refs_linked(unknown_refs))
  from public.time_cards where unknown_refs is not null;

  select private.write_fields('form_submissions', id, private.with_refs_linked(unknown_refs))
  from public.form_submissions where unknown_refs is not null;
$function$;
revoke all on routine private.link_unknown_refs() from public, anon, authenticated;
grant execute on routine private.link_unknown_refs() to service_role;

CREATE OR REPLACE FUNCTION private.merge_edit(table_name text, stored jsonb, edit jsonb, base_version integer, units jsonb, OUT accepted jsonb, OUT clashed boolean)
 RETURNS record
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  unit text[];
  unit_edit jsonb;
  was_corrected boolean;
begin
  accepted := '{}';
  clashed := false;

  for unit in
    select array(select jsonb_array_elements_text(value)) from jsonb_array_elements(units)
    union all
    select array[key] from jsonb_object_keys(edit) as key where not units @> jsonb_build_array(array[key])
  loop
    unit_edit := private.pick(edit, unit);
    continue when private.differing_fields(unit_edit, stored) = '{}';

    -- Null when nobody else touched the unit. A device's own earlier edits are no clash.
    select bool_or(is_correction) into was_corrected
    from public.row_history
    where row_id = (stored ->> 'id')::uuid
      and row_version > base_version
      and outcome = 'applied'
      and new_values ?| unit
      and device_id is distinct from (private.current_operation() ->> 'device_id')::uuid;

    clashed := clashed or was_corrected is not null;
    if was_corrected then
      perform private.record_overruled(table_name, stored, unit_edit);
    else
      accepted := accepted || unit_edit;
    end if;
  end loop;
end
$function$;
revoke all on routine private.merge_edit(text,jsonb,jsonb,integer,jsonb) from public, anon, authenticated;
grant execute on routine private.merge_edit(text,jsonb,jsonb,integer,jsonb) to service_role;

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

CREATE OR REPLACE FUNCTION private.mirrored_id(source text, record_id text)
 RETURNS uuid
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
begin
  return overlay(overlay(md5(source || '#' || record_id) placing '8' from 13) placing '8' from 17)::uuid;
end
$function$;
revoke all on routine private.mirrored_id(text,text) from public, anon, authenticated;
grant execute on routine private.mirrored_id(text,text) to service_role;

CREATE OR REPLACE FUNCTION private.note_clashes(target text, stored jsonb, edit jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  target_id uuid := stored ->> 'id';
  editor text := private.name_of(auth.uid());
  field text;
  rival text;
begin
  foreach field in array private.keys_of(edit) loop
    -- An assignment to someone who has no account changes only QuickBase's name for them.
    rival := private.rival_editor(
      target_id,
      base_version,
      array[field, case field when 'assigned_to' then 'assigned_employee_id' else field end]
    );
    -- A switch shows for itself which way it was last put.
    continue when rival is null or jsonb_typeof(stored -> field) = 'boolean';

    if (target, field, stored ->> field) = ('service_tickets', 'status', 'completed') then
      perform private.note_clash(target, target_id, field, 'completed', rival, edit ->> field, editor);
      edit := edit - field;
    else
      perform private.note_clash(target, target_id, field, edit ->> field, editor, stored ->> field, rival);
    end if;
  end loop;
  return edit;
end
$function$;
revoke all on routine private.note_clashes(text,jsonb,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.note_clashes(text,jsonb,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.note_dispatch()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  changed jsonb := private.differing_fields(to_jsonb(new), coalesce(to_jsonb(old), '{}'));
begin
  -- Nobody needs telling of their own change.
  if not changed ?| private.keys_of(private.declaration_of(tg_table_name) -> 'fields')
    or (new.assigned_to = auth.uid() and not changed ? 'assigned_to')
  then
    return new;
  end if;

  new.dispatched_at := private.app_now();
  new.taken_from := array(
    select distinct person from unnest(old.taken_from || old.assigned_to) as person
    where person is not null
      and person is distinct from new.assigned_to
      and (person = old.assigned_to or exists (
        select from public.devices
        where user_id = person and not is_retired and (received_through >= old.dispatched_at) is not true
      ))
    order by person
  );
  return new;
end
$function$;
revoke all on routine private.note_dispatch() from public, anon, authenticated;
grant execute on routine private.note_dispatch() to service_role;

CREATE OR REPLACE FUNCTION private.note_twins_of(changed uuid, its_number text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  insert into public.clashes (table_name, row_id, twin_id, field, kept_label, kept_by, lost_label, lost_by)
  select distinct on (least(row_id, twin_id), greatest(row_id, twin_id))
    table_name, row_id, twin_id, private.number_column(table_name), number, 'QuickBase', number, 'the office'
  from private.number_twins as pair
  where upper(number) = upper(its_number) and changed in (row_id, twin_id) and not exists (
    select from public.clashes as known
    where (known.row_id, known.twin_id) in ((pair.row_id, pair.twin_id), (pair.twin_id, pair.row_id))
  );
end
$function$;
revoke all on routine private.note_twins_of(uuid,text) from public, anon, authenticated;
grant execute on routine private.note_twins_of(uuid,text) to service_role;

CREATE OR REPLACE FUNCTION private.number_column(target text)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select case target when 'jobs' then 'job_number' else 'ticket_number' end $function$;
revoke all on routine private.number_column(text) from public, anon, authenticated;
grant execute on routine private.number_column(text) to service_role;

CREATE OR REPLACE PROCEDURE private.offer_again(IN table_name text)
 LANGUAGE plpgsql
 SET search_path TO ''
AS $procedure$
begin
  call private.restamp(table_name);
  execute format('insert into public.sync_removals (table_name, row_id) select %1$L, id from public.%1$I', table_name);
end
$procedure$;
revoke all on routine private.offer_again(text) from public, anon, authenticated;
grant execute on routine private.offer_again(text) to service_role;

CREATE OR REPLACE FUNCTION private.pass_audience_on()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  execute format(
    'update public.%I set audience = audience where %I in ($1, $2)', tg_argv[0], tg_argv[1]
  )
  using (to_jsonb(old) ->> tg_argv[2])::uuid, (to_jsonb(new) ->> tg_argv[2])::uuid;
  return null;
end
$function$;
revoke all on routine private.pass_audience_on() from public, anon, authenticated;
grant execute on routine private.pass_audience_on() to service_role;

CREATE OR REPLACE FUNCTION private.pass_kind_to_waiting_forms()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update public.form_submissions set settled_kind = new.settled_kind
  where template_id = new.key and settled_kind is null;
  return null;
end
$function$;
revoke all on routine private.pass_kind_to_waiting_forms() from public, anon, authenticated;
grant execute on routine private.pass_kind_to_waiting_forms() to service_role;

CREATE OR REPLACE FUNCTION private.pay_period_start(day date)
 RETURNS date
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select day - ((day - date '2025-01-01') % 14 + 14) % 14 $function$;
revoke all on routine private.pay_period_start(date) from public, anon, authenticated;
grant execute on routine private.pay_period_start(date) to service_role;

CREATE OR REPLACE FUNCTION private.pick(source jsonb, keys text[])
 RETURNS jsonb
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
begin
  return (
    select coalesce(jsonb_object_agg(key, value), '{}')
    from jsonb_each(source)
    where key = any (keys)
  );
end
$function$;
revoke all on routine private.pick(jsonb,text[]) from public, anon, authenticated;
grant execute on routine private.pick(jsonb,text[]) to service_role;

CREATE OR REPLACE FUNCTION private.projection(table_name text, wanted text[], OUT columns text[], OUT aggregates text)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  if table_name = 'sync_removals' then
    columns := array['table_name', 'row_id'];
    -- A removal is void if the row has come back since, as a ticket reassigned twice does.
    aggregates := 'json_agg(t.table_name),
      json_agg(case when not private.can_see_row(t.table_name, t.row_id) then t.row_id end)';
    return;
  end if;

  select array_agg(sent order by place), string_agg(format(
    case
      when declaration -> 'owner_only' ? sent then 'json_agg(case when t.%2$I = (select auth.uid()) then t.%1$I end)'
      else 'json_agg(t.%1$I)'
    end,
    sent, declaration ->> 'owner'
  ), ', ' order by place)
  into columns, aggregates
  from private.synced_tables, jsonb_array_elements_text(declaration -> 'columns') with ordinality as declared (sent, place)
  where name = table_name and (wanted is null or sent = any (wanted));
end
$function$;
revoke all on routine private.projection(text,text[]) from public, anon, authenticated;
grant execute on routine private.projection(text,text[]) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.pull_rows(table_name text, pass jsonb, row_limit integer, OUT columns text[], OUT lists json, OUT row_count integer, OUT last_key jsonb)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  since pg_snapshot := pass ->> 'since';
  aggregates text;
begin
  select * into columns, aggregates from private.projection(table_name, null);
  execute format(
    $query$
      select
        json_build_array(%s),
        count(*),
        jsonb_build_object(
          'txid', ((array_agg(t.txid))[count(*)])::text,
          'id', (array_agg(t.id))[count(*)]
        )
      from (
        select * from public.%I
        where (txid, id) > ($3, $4)
          and txid < pg_snapshot_xmax($2)
          and not pg_visible_in_snapshot(txid, $1)
          and pg_visible_in_snapshot(txid, $2)
        order by txid, id
        limit $5
      ) as t
    $query$,
    aggregates,
    table_name
  )
  into lists, row_count, last_key
  using
    since,
    (pass ->> 'until')::pg_snapshot,
    coalesce((pass ->> 'txid')::xid8, pg_snapshot_xmin(since)),
    coalesce(pass ->> 'id', '00000000-0000-0000-0000-000000000000')::uuid,
    row_limit;
end
$function$;
revoke all on routine private.pull_rows(text,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.pull_rows(text,jsonb,integer) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.pull_steps(since pg_snapshot)
 RETURNS TABLE(step integer, name text, weight integer)
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return query
  select coalesce(synced.position, 1000000), latest.name, coalesce((synced.declaration ->> 'weight')::integer, 1)
  from private.latest_stamps as latest
  left join private.synced_tables as synced on synced.name = latest.name
  where latest.txid >= pg_snapshot_xmin(since)
  order by 1;
end
$function$;
revoke all on routine private.pull_steps(pg_snapshot) from public, anon, authenticated;
grant execute on routine private.pull_steps(pg_snapshot) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.quickbase_fields(target text)
 RETURNS text[]
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
begin
  return case target
    when 'jobs' then array[
      'job_number', 'job_name', 'customer_name', 'site_location', 'job_status', 'job_type', 'units_assigned'
    ]
    else array[
      'ticket_number', 'title', 'description', 'priority', 'status', 'site_name', 'equipment_name', 'due_date',
      'assigned_employee_id', 'quickbase_job_id'
    ]
  end;
end
$function$;
revoke all on routine private.quickbase_fields(text) from public, anon, authenticated;
grant execute on routine private.quickbase_fields(text) to service_role;

CREATE OR REPLACE FUNCTION private.record_leaving()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  before jsonb := to_jsonb(old) -> tg_argv[0];
begin
  insert into public.sync_removals (table_name, row_id, user_id)
  select tg_table_name, old.id, (person #>> '{}')::uuid
  from jsonb_path_query(before, 'lax $[*]') as person
  where jsonb_typeof(before) <> 'array' or not (to_jsonb(new) -> tg_argv[0]) @> person;
  return null;
end
$function$;
revoke all on routine private.record_leaving() from public, anon, authenticated;
grant execute on routine private.record_leaving() to service_role;

CREATE OR REPLACE PROCEDURE private.restamp(IN table_name text)
 LANGUAGE plpgsql
 SET search_path TO ''
AS $procedure$
begin
  execute format('alter table public.%I disable trigger user', table_name);
  execute format('update public.%I set txid = pg_current_xact_id()', table_name);
  execute format('alter table public.%I enable trigger user', table_name);
end
$procedure$;
revoke all on routine private.restamp(text) from public, anon, authenticated;
grant execute on routine private.restamp(text) to service_role;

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
  update private.sync_epoch set epoch = gen_random_uuid() where only_row;
end
$procedure$;
revoke all on routine private.start_new_epoch() from public, anon, authenticated;
grant execute on routine private.start_new_epoch() to service_role;

CREATE OR REPLACE PROCEDURE private.sync_table(IN table_name text)
 LANGUAGE plpgsql
 SET search_path TO ''
AS $procedure$
begin
  execute format(
    'alter table public.%I
       add column version integer not null default 1,
       add column txid xid8 not null default pg_current_xact_id(),
       enable row level security',
    table_name
  );
  execute format('create index on public.%I (txid, id)', table_name);
  insert into private.synced_tables (name) values (table_name);
end
$procedure$;
revoke all on routine private.sync_table(text) from public, anon, authenticated;
grant execute on routine private.sync_table(text) to service_role;

CREATE OR REPLACE FUNCTION private.unknown_refs(fields jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return (
    select jsonb_object_agg(key, fields ->> key)
    from jsonb_each((private.declaration_of('time_cards') -> 'fields') || (private.declaration_of('form_submissions') -> 'fields'))
    where case when value ? 'references' and fields ->> key is not null
      then not private.can_see_row(value ->> 'references', (fields ->> key)::uuid)
    end
  );
end
$function$;
revoke all on routine private.unknown_refs(jsonb) from public, anon, authenticated;
grant execute on routine private.unknown_refs(jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.unsent_fields(stored jsonb, copy jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
begin
  return private.differing_fields(private.pick(stored, private.keys_of(copy)), copy) - case
    when stored ->> 'assigned_to' is not null and stored ->> 'assigned_employee_id' is null
    then array['assigned_employee_id']
    else '{}'
  end;
end
$function$;
revoke all on routine private.unsent_fields(jsonb,jsonb) from public, anon, authenticated;
grant execute on routine private.unsent_fields(jsonb,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.update_row(target text, row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  stored jsonb := private.editable_row(target, row_id);
  edit jsonb := private.differing_fields(private.entered(target, fields), stored);
begin
  if stored ->> 'deleted_at' is not null then
    perform private.refuse('That record has been deleted in QuickBase.');
  end if;

  perform private.check_fields(target, row_id, edit);
  perform private.write_fields(target, row_id, private.note_clashes(target, stored, edit, base_version));
  return private.locked_row(target, row_id) ->> 'version';
end
$function$;
revoke all on routine private.update_row(text,uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.update_row(text,uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.update_time_card(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  card public.time_cards;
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
  card := jsonb_populate_record(card, edit);
  if card.clock_out is null and kept_clock_out >= card.clock_in then
    edit := edit || jsonb_build_object('clock_out', kept_clock_out);
  end if;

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

CREATE OR REPLACE FUNCTION private.watch_number()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  is_shared boolean;
begin
  if tg_op = 'UPDATE' then
    delete from public.clashes where twin_id = new.id or (row_id = new.id and twin_id is not null);
  end if;

  -- A first sync brings thousands of rows, and nearly all need only this one look in an index.
  if tg_table_name = 'jobs' then
    is_shared := (select count(*) > 1 from public.jobs where upper(job_number) = upper(new.job_number));
  else
    is_shared := (
      select count(*) > 1 from public.service_tickets where upper(ticket_number) = upper(new.ticket_number)
    );
  end if;
  if is_shared then
    perform private.note_twins_of(new.id, to_jsonb(new) ->> private.number_column(tg_table_name));
  end if;
  return null;
end
$function$;
revoke all on routine private.watch_number() from public, anon, authenticated;
grant execute on routine private.watch_number() to service_role;

CREATE OR REPLACE FUNCTION private.with_flags(flags text[], added text[])
 RETURNS text[]
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
begin
  return array(
    select distinct flag from unnest(flags || added) as flag where flag is not null order by 1
  );
end
$function$;
revoke all on routine private.with_flags(text[],text[]) from public, anon, authenticated;
grant execute on routine private.with_flags(text[],text[]) to service_role;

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
        from private.quickbase_copies
        join public.%1$I as t on t.id = row_id
        where unsent <> '{}' and t.deleted_at is null and ($1 is null or row_id > $1)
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

CREATE OR REPLACE FUNCTION public.quickbase_settle_delivery(submission_id uuid, new_state text, failure text DEFAULT NULL::text)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  update public.submission_deliveries set
    state = new_state,
    delivered_at = case new_state when 'delivered' then private.app_now() end,
    last_error = left(failure, 2000),
    next_attempt_at = private.app_now() + case
      when new_state = 'pending' or (new_state = 'awaiting_files' and attempts = 0) then interval '0'
      else least(interval '15 seconds' * 2 ^ least(attempts - 1, 8), interval '1 hour')
    end
  where id = submission_id and state <> 'delivered'
$function$;
revoke all on routine public.quickbase_settle_delivery(uuid,text,text) from public, anon, authenticated;
grant execute on routine public.quickbase_settle_delivery(uuid,text,text) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_wake_deliveries(uploader uuid)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  -- One that is under way may just have missed them. With no attempt counted, it falls due as it ends.
  update public.submission_deliveries set
    next_attempt_at = case state when 'pending' then next_attempt_at else private.app_now() end,
    attempts = case state when 'pending' then 0 else attempts end
  where user_id = uploader and state in ('pending', 'awaiting_files')
$function$;
revoke all on routine public.quickbase_wake_deliveries(uuid) from public, anon, authenticated;
grant execute on routine public.quickbase_wake_deliveries(uuid) to service_role;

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

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.bulletins FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('message', 'A message', '2000');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.defects FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('certification_note', 'The note', '1000');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.devices FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('label', 'Name', '60');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.profiles FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('full_name', 'Full Name', '200', 'phone', 'A phone number', '50', 'quickbase_employee_id', 'An employee ID', '100');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.time_cards FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('time_zone', 'A time zone', '100', 'notes', 'Notes', '10000', 'in_location', 'A location', '500', 'out_location', 'A location', '500', 'void_reason', 'The reason', '1000');

CREATE TRIGGER give_key BEFORE INSERT OR UPDATE ON public.form_template_lines FOR EACH ROW EXECUTE FUNCTION private.give_key();

CREATE TRIGGER give_key BEFORE INSERT OR UPDATE ON public.form_templates FOR EACH ROW EXECUTE FUNCTION private.give_key();

CREATE TRIGGER record_history AFTER UPDATE ON public.bulletins FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_leaving AFTER UPDATE ON public.bulletin_dismissals FOR EACH ROW WHEN (((old.user_id IS NOT NULL) AND (NOT (NOT (new.user_id IS DISTINCT FROM old.user_id))))) EXECUTE FUNCTION private.record_leaving('user_id');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.bulletins FOR EACH ROW WHEN (((old.is_active IS TRUE) AND (NOT (new.is_active IS TRUE)))) EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_leaving AFTER UPDATE ON public.card_revisions FOR EACH ROW WHEN (((old.user_id IS NOT NULL) AND (NOT (NOT (new.user_id IS DISTINCT FROM old.user_id))))) EXECUTE FUNCTION private.record_leaving('user_id');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.form_submissions FOR EACH ROW WHEN (((old.user_id IS NOT NULL) AND (NOT (NOT (new.user_id IS DISTINCT FROM old.user_id))))) EXECUTE FUNCTION private.record_leaving('user_id');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.profiles FOR EACH ROW WHEN (((old.id IS NOT NULL) AND (NOT (NOT (new.id IS DISTINCT FROM old.id))))) EXECUTE FUNCTION private.record_leaving('id');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN (((old.assigned_to IS NOT NULL) AND (old.deleted_at IS NULL) AND (NOT ((NOT (new.assigned_to IS DISTINCT FROM old.assigned_to)) AND (new.deleted_at IS NULL))))) EXECUTE FUNCTION private.record_leaving('assigned_to');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.submission_deliveries FOR EACH ROW WHEN (((old.user_id IS NOT NULL) AND (NOT (NOT (new.user_id IS DISTINCT FROM old.user_id))))) EXECUTE FUNCTION private.record_leaving('user_id');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.time_cards FOR EACH ROW WHEN (((old.user_id IS NOT NULL) AND (NOT (NOT (new.user_id IS DISTINCT FROM old.user_id))))) EXECUTE FUNCTION private.record_leaving('user_id');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.timesheet_marks FOR EACH ROW WHEN (((old.user_id IS NOT NULL) AND (NOT (NOT (new.user_id IS DISTINCT FROM old.user_id))))) EXECUTE FUNCTION private.record_leaving('user_id');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.timesheet_recounts FOR EACH ROW WHEN (((old.user_id IS NOT NULL) AND (NOT (NOT (new.user_id IS DISTINCT FROM old.user_id))))) EXECUTE FUNCTION private.record_leaving('user_id');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.user_roles FOR EACH ROW WHEN (((old.user_id IS NOT NULL) AND (NOT (NOT (new.user_id IS DISTINCT FROM old.user_id))))) EXECUTE FUNCTION private.record_leaving('user_id');

create policy "its audience reads" on public.bulletin_dismissals
as permissive for select to authenticated
using (((user_id = ( SELECT auth.uid() AS uid)) AND ( SELECT private.is_active() AS is_active)));

create policy "its audience reads" on public.bulletins
as permissive for select to authenticated
using ((((is_active IS TRUE) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.card_revisions
as permissive for select to authenticated
using ((((user_id = ( SELECT auth.uid() AS uid)) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.clashes
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.company_settings
as permissive for select to authenticated
using (( SELECT private.is_active() AS is_active));

create policy "its audience reads" on public.defect_reviews
as permissive for select to authenticated
using (( SELECT private.is_active() AS is_active));

create policy "its audience reads" on public.defects
as permissive for select to authenticated
using (( SELECT private.is_active() AS is_active));

create policy "its audience reads" on public.devices
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.employees
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.equipment
as permissive for select to authenticated
using (( SELECT private.is_active() AS is_active));

create policy "its audience reads" on public.form_submissions
as permissive for select to authenticated
using ((((user_id = ( SELECT auth.uid() AS uid)) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.form_template_lines
as permissive for select to authenticated
using (( SELECT private.is_active() AS is_active));

create policy "its audience reads" on public.form_templates
as permissive for select to authenticated
using (( SELECT private.is_active() AS is_active));

create policy "its audience reads" on public.import_batches
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.jobs
as permissive for select to authenticated
using (( SELECT private.is_active() AS is_active));

create policy "its audience reads" on public.payroll_lines
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.payroll_runs
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.profiles
as permissive for select to authenticated
using (((id = ( SELECT auth.uid() AS uid)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.quickbase_refusals
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.relationship_options
as permissive for select to authenticated
using (( SELECT private.is_active() AS is_active));

create policy "its audience reads" on public.service_tickets
as permissive for select to authenticated
using ((((assigned_to = ( SELECT auth.uid() AS uid)) AND (deleted_at IS NULL) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.submission_deliveries
as permissive for select to authenticated
using ((((user_id = ( SELECT auth.uid() AS uid)) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.sync_logs
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.time_cards
as permissive for select to authenticated
using ((((user_id = ( SELECT auth.uid() AS uid)) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.timesheet_marks
as permissive for select to authenticated
using ((((user_id = ( SELECT auth.uid() AS uid)) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.timesheet_recounts
as permissive for select to authenticated
using ((((user_id = ( SELECT auth.uid() AS uid)) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.user_roles
as permissive for select to authenticated
using (((user_id = ( SELECT auth.uid() AS uid)) OR ( SELECT private.is_admin() AS is_admin)));

revoke all on public.bulletin_dismissals from anon, authenticated;
grant select on public.bulletin_dismissals to authenticated;
grant select, insert, update, delete on public.bulletin_dismissals to service_role;

revoke all on public.bulletins from anon, authenticated;
grant select, insert, update, delete on public.bulletins to authenticated;
grant select, insert, update, delete on public.bulletins to service_role;

revoke all on public.card_revisions from anon, authenticated;
grant select on public.card_revisions to authenticated;
grant select, insert, update, delete on public.card_revisions to service_role;

revoke all on public.clashes from anon, authenticated;
grant select on public.clashes to authenticated;
grant select, insert, update, delete on public.clashes to service_role;

revoke all on public.company_settings from anon, authenticated;
grant select, update on public.company_settings to authenticated;
grant select, insert, update, delete on public.company_settings to service_role;

revoke all on public.defect_reviews from anon, authenticated;
grant select on public.defect_reviews to authenticated;
grant select, insert, update, delete on public.defect_reviews to service_role;

revoke all on public.defects from anon, authenticated;
grant select on public.defects to authenticated;
grant select, insert, update, delete on public.defects to service_role;

revoke all on public.devices from anon, authenticated;
grant select on public.devices to authenticated;
grant select, insert, update, delete on public.devices to service_role;

revoke all on public.employees from anon, authenticated;
grant select on public.employees to authenticated;
grant select, insert, update, delete on public.employees to service_role;

revoke all on public.equipment from anon, authenticated;
grant select on public.equipment to authenticated;
grant select, insert, update, delete on public.equipment to service_role;

revoke all on public.form_submissions from anon, authenticated;
grant select, insert on public.form_submissions to authenticated;
grant select, insert, update, delete on public.form_submissions to service_role;

revoke all on public.form_template_lines from anon, authenticated;
grant select on public.form_template_lines to authenticated;
grant select, insert, update, delete on public.form_template_lines to service_role;

revoke all on public.form_templates from anon, authenticated;
grant select on public.form_templates to authenticated;
grant select, insert, update, delete on public.form_templates to service_role;

revoke all on public.import_batches from anon, authenticated;
grant select on public.import_batches to authenticated;
grant select, insert, update, delete on public.import_batches to service_role;

revoke all on public.jobs from anon, authenticated;
grant select on public.jobs to authenticated;
grant select, insert, update, delete on public.jobs to service_role;

revoke all on public.payroll_lines from anon, authenticated;
grant select on public.payroll_lines to authenticated;
grant select, insert, update, delete on public.payroll_lines to service_role;

revoke all on public.payroll_runs from anon, authenticated;
grant select on public.payroll_runs to authenticated;
grant select, insert, update, delete on public.payroll_runs to service_role;

revoke all on public.profiles from anon, authenticated;
grant select, update on public.profiles to authenticated;
grant select, insert, update, delete on public.profiles to service_role;

revoke all on public.quickbase_refusals from anon, authenticated;
grant select on public.quickbase_refusals to authenticated;
grant select, insert, update, delete on public.quickbase_refusals to service_role;

revoke all on public.relationship_options from anon, authenticated;
grant select on public.relationship_options to authenticated;
grant select, insert, update, delete on public.relationship_options to service_role;

revoke all on public.row_history from anon, authenticated;
grant select on public.row_history to authenticated;
grant select, insert, update, delete on public.row_history to service_role;

revoke all on public.service_tickets from anon, authenticated;
grant select, insert, update on public.service_tickets to authenticated;
grant select, insert, update, delete on public.service_tickets to service_role;

revoke all on public.submission_deliveries from anon, authenticated;
grant select on public.submission_deliveries to authenticated;
grant select, insert, update, delete on public.submission_deliveries to service_role;

revoke all on public.sync_logs from anon, authenticated;
grant select on public.sync_logs to authenticated;
grant select, insert, update, delete on public.sync_logs to service_role;

revoke all on public.sync_removals from anon, authenticated;
grant select on public.sync_removals to authenticated;
grant select, insert, update, delete on public.sync_removals to service_role;

revoke all on public.time_cards from anon, authenticated;
grant select, insert, update on public.time_cards to authenticated;
grant select, insert, update, delete on public.time_cards to service_role;

revoke all on public.timesheet_marks from anon, authenticated;
grant select on public.timesheet_marks to authenticated;
grant select, insert, update, delete on public.timesheet_marks to service_role;

revoke all on public.timesheet_recounts from anon, authenticated;
grant select on public.timesheet_recounts to authenticated;
grant select, insert, update, delete on public.timesheet_recounts to service_role;

revoke all on public.user_roles from anon, authenticated;
grant select on public.user_roles to authenticated;
grant select, insert, update, delete on public.user_roles to service_role;

update private.synced_tables set declaration = '{"noun": "dismissal", "owner": "user_id", "fields": {"bulletin_id": {"label": "Bulletin"}}, "weight": 1, "columns": ["id", "version", "bulletin_id"], "edited_by": "owner"}'
where name = 'bulletin_dismissals';

update private.synced_tables set declaration = '{"noun": "bulletin", "fields": {"type": {"label": "Type"}, "message": {"label": "A message"}, "is_active": {"label": "Active"}}, "weight": 1, "columns": ["id", "version", "message", "type", "is_active", "created_at"], "edited_by": "office"}'
where name = 'bulletins';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "card_id", "history_id", "kind", "editor_name", "reason", "old_values", "new_values", "edited_at"]}'
where name = 'card_revisions';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "table_name", "row_id", "twin_id", "field", "kept_label", "kept_by", "lost_value", "lost_label", "lost_by", "created_at"]}'
where name = 'clashes';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "auto_activate", "rounding_minutes", "deduct_breaks", "workweek_start", "pay_rules", "oldest_payroll_app", "suggest_provider", "suggest_url", "reverse_provider", "reverse_url", "quickbase_mapping"]}'
where name = 'company_settings';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "defect_id", "status", "reviewer_name", "reviewed_at"]}'
where name = 'defect_reviews';

update private.synced_tables set declaration = '{"fields": {"certification_note": {"label": "The note"}}, "weight": 1, "columns": ["id", "version", "certification_note", "submission_id", "equipment_id", "part", "description", "photos", "reported_by", "reporter_name", "reported_at", "status", "certifier_name", "certified_at", "ticket_id", "found_on_ticket_id"]}'
where name = 'defects';

update private.synced_tables set declaration = '{"fields": {"label": {"label": "Name"}}, "weight": 1, "columns": ["id", "version", "label", "user_id", "device_id", "app_version", "last_contact_at", "unsent", "parked", "clock_error_ms", "computer_name", "is_retired", "received_through"]}'
where name = 'devices';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "employee_id", "full_name", "email", "is_active", "deleted_at"]}'
where name = 'employees';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "quickbase_record_id", "unit_number", "name", "serial_number", "kind", "is_active", "deleted_at"]}'
where name = 'equipment';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {"job_id": {"label": "Job", "references": "jobs"}, "answers": {"label": "Answers"}, "template": {"label": "Questions"}, "form_date": {"label": "Date"}, "ticket_id": {"label": "Ticket", "references": "service_tickets"}, "template_id": {"label": "Template"}, "equipment_id": {"label": "Unit", "references": "equipment"}, "submitted_at": {"label": "Submitted"}, "template_name": {"label": "Form"}}, "weight": 10, "columns": ["id", "version", "ticket_id", "job_id", "equipment_id", "template_id", "template_name", "template", "answers", "submitted_at", "form_date", "user_id", "template_kind", "settled_kind", "created_at", "flags", "other_units"], "owner_only": ["template", "answers"]}'
where name = 'form_submissions';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "label", "is_required", "help_text", "display_order", "default_value", "option_source", "lists_equipment", "key", "quickbase_record_id", "is_active", "deleted_at", "template_id", "field_type"]}'
where name = 'form_template_lines';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "key", "quickbase_record_id", "is_active", "deleted_at", "name", "template_version", "kind", "settled_kind"]}'
where name = 'form_templates';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "file_name", "taken_numbers"]}'
where name = 'import_batches';

update private.synced_tables set declaration = '{"noun": "job", "fields": {"job_name": {"label": "Job Name"}, "job_type": {"label": "Job Type"}, "job_number": {"label": "Job Number", "unique": true}, "job_status": {"label": "Job Status"}, "customer_name": {"label": "Customer"}, "site_location": {"label": "Site Location"}, "units_assigned": {"label": "Units Assigned"}}, "weight": 1, "columns": ["id", "version", "job_number", "job_name", "customer_name", "site_location", "job_status", "job_type", "units_assigned", "quickbase_record_id", "deleted_at"], "edited_by": "office"}'
where name = 'jobs';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "run_id", "user_id", "period_start", "week_start", "pay_code", "minutes"]}'
where name = 'payroll_lines';

update private.synced_tables set declaration = '{"fields": {}, "weight": 200, "columns": ["id", "version", "number", "period_start", "issuer_name", "issued_at", "content"]}'
where name = 'payroll_runs';

update private.synced_tables set declaration = '{"owner": "id", "fields": {"phone": {"label": "A phone number"}, "full_name": {"label": "Full Name"}, "quickbase_employee_id": {"label": "An employee ID"}}, "weight": 1, "columns": ["id", "version", "full_name", "phone", "quickbase_employee_id", "email", "is_active"]}'
where name = 'profiles';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "table_name", "cause"]}'
where name = 'quickbase_refusals';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "option_source", "quickbase_record_id", "key", "label", "deleted_at"]}'
where name = 'relationship_options';

update private.synced_tables set declaration = '{"noun": "ticket", "owner": "assigned_to", "fields": {"title": {"label": "Title"}, "job_id": {"label": "Job", "references": "jobs"}, "status": {"label": "Status"}, "due_date": {"label": "Due Date"}, "priority": {"label": "Priority"}, "site_name": {"label": "Site"}, "assigned_to": {"label": "Technician", "references": "profiles"}, "description": {"label": "Description"}, "ticket_number": {"label": "Ticket Number", "unique": true}, "equipment_name": {"label": "Equipment"}}, "weight": 1, "columns": ["id", "version", "ticket_number", "title", "description", "priority", "status", "site_name", "equipment_name", "due_date", "assigned_to", "job_id", "assigned_employee_id", "dispatched_at", "taken_from", "created_at", "deleted_at"], "edited_by": "office"}'
where name = 'service_tickets';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "state", "last_error", "quickbase_record_id"]}'
where name = 'submission_deliveries';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "status", "sync_type", "records_synced", "errors_count", "started_at", "completed_at", "error_message"]}'
where name = 'sync_logs';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {"notes": {"label": "Notes"}, "job_id": {"label": "Job", "references": "jobs"}, "clock_in": {"label": "In"}, "clock_out": {"label": "Out"}, "ticket_id": {"label": "Ticket", "references": "service_tickets"}, "time_zone": {"label": "A time zone"}, "voided_at": {"label": "Voided"}, "work_date": {"label": "Date"}, "in_location": {"label": "A location"}, "void_reason": {"label": "The reason"}, "out_location": {"label": "A location"}, "break_minutes": {"label": "Break"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "job_id", "clock_in", "clock_out", "break_minutes", "time_zone", "work_date", "notes", "in_location", "out_location", "voided_at", "void_reason", "rounding_minutes", "deduct_breaks", "workweek_start", "user_id", "total_hours", "keeps_total", "ticket_job_id", "flags"]}'
where name = 'time_cards';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "user_id", "period_start", "kind", "hours", "fingerprint", "maker_name", "made_at"]}'
where name = 'timesheet_marks';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "user_id", "period_start", "hours_before", "hours_after"]}'
where name = 'timesheet_recounts';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "user_id", "role"]}'
where name = 'user_roles';

insert into private.operation_kinds (kind, format, handler, table_name)
values ('bulletin.create', 1, 'create_row', 'bulletins');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('bulletin.dismiss', 1, 'create_row', 'bulletin_dismissals');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('bulletin.switch', 1, 'update_row', 'bulletins');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('job.create', 1, 'create_row', 'jobs');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('job.update', 1, 'update_row', 'jobs');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('ticket.create', 1, 'create_row', 'service_tickets');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('ticket.update', 1, 'update_row', 'service_tickets');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('together', 1, 'apply_together', NULL);

reset check_function_bodies;
