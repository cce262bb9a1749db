create policy "create own submissions" on public.form_submissions
for insert to authenticated
with check (user_id = (select auth.uid()) and (select private.is_active()));

-- Every step that runs before a form is stored, in order.
create function private.prepare_submission() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if tg_op = 'INSERT' then
    perform private.check_submission_size(new);
    perform private.use_questions(new) where new.template ? 'questions';
    new.ticket_id := private.current_ticket(new.ticket_id);
    new.other_units := private.other_units_of(new);
    new := private.with_dates_and_flags(new);
  end if;
  if tg_op <> 'DELETE' and old.settled_kind is null then
    new := private.with_template_kind(new);
  end if;
  if tg_op = 'INSERT' then
    new.flags := private.as_first_noted(new.id, new.flags);
    return new;
  end if;

  perform private.check_submission_unchanged(old, new);
  if old.unknown_refs ? 'ticket_id' then
    new.flags := private.flags_once_linked(new.flags, new.ticket_id);
  end if;
  if old.unknown_refs ? 'equipment_id' and private.has_worked_on(new.equipment_id, new.user_id) then
    new.flags := array_remove(new.flags, 'other_site');
  end if;
  return new;
end
$$;

create trigger prepare before insert or update or delete on public.form_submissions
for each row execute function private.prepare_submission();

create function private.with_dates_and_flags(new public.form_submissions) returns public.form_submissions
language plpgsql set search_path = ''
as $$
declare
  has_sane_date boolean := private.is_sane_moment(new.submitted_at);
begin
  if not private.is_trusted_write() then
    new.unknown_refs := null;
  end if;

  new.created_at := private.arrival_time();
  if not has_sane_date then
    -- From a tablet, this is real work done while its clock was wrong. Use the time of arrival.
    if private.current_operation() is null then
      perform private.refuse('A form must be dated between the years 2000 and 2099.');
    end if;
    new.submitted_at := new.created_at;
  end if;

  new.form_date := private.date_of_form(new);
  new.flags := private.with_flags(
    private.ticket_flags(new.ticket_id, new.user_id, new.unknown_refs),
    private.sender_flags() || private.window_flags(new.submitted_at) || private.lateness_flags(new)
      || case when not has_sane_date then array['wrong_clock'] end
      || case when new.template ? 'crane' and not private.has_worked_on(new.equipment_id, new.user_id)
        then array['other_site'] end
  );
  return new;
end
$$;

-- `new` is all nulls for a delete.
create function private.check_submission_unchanged(old public.form_submissions, new public.form_submissions)
returns void
language plpgsql set search_path = ''
as $$
declare
  -- Only what was unknown when it arrived is filled in: a reference that was set aside, or its kind.
  fillable text[] := private.keys_of(old.unknown_refs) || 'unknown_refs'::text
    || case when old.settled_kind is null then array['settled_kind', 'template_kind', 'flags'] end
    -- Its ticket may also be replaced, when two tickets turn out to be the same.
    || case when new.ticket_id = private.current_ticket(old.ticket_id) then array['ticket_id'] end;
begin
  if new.id is null or to_jsonb(new) - fillable <> to_jsonb(old) - fillable then
    perform private.refuse('A submitted form cannot be changed or deleted.');
  end if;
end
$$;

create function private.check_submission_size(new public.form_submissions) returns void
language plpgsql set search_path = ''
as $$
begin
  if octet_length(to_jsonb(new)::text) > 3000000 then
    perform private.refuse('A form can be at most 3 MB.');
  end if;

  perform private.refuse('An answer can be at most 10,000 characters long.')
  from jsonb_path_query(new.answers, 'lax $.* ? (@.type() == "object").keyvalue() ? (@.key != "png")') as part
  where length(trim(part ->> 'value', E' \t\r\n')) > 10000;
end
$$;

-- Drops each signature's image, because nobody signs exactly the same way twice.
-- The app has this rule too, as `comparableAnswers`. forms-agreement.test.ts checks that they agree.
create function private.comparable_answers(answers jsonb) returns jsonb
language sql immutable set search_path = ''
as $$
  select coalesce(jsonb_object_agg(key, case jsonb_typeof(value) when 'object' then value - 'png' else value end), '{}')
  from jsonb_each(case jsonb_typeof(answers) when 'object' then answers end)
$$;

-- A draft that was copied to another device can be submitted on both, with one id. If the answers differ, the
-- second is stored as a separate form. Its id is derived from its answers, so sending it again adds nothing.
create function private.create_submission(row_id uuid, fields jsonb, base_version integer)
returns jsonb
language plpgsql set search_path = ''
as $$
declare
  form jsonb := private.with_refs_set_aside(private.entered('form_submissions', fields - 'if_needed'))
    || jsonb_build_object('user_id', auth.uid());
  form_id uuid := row_id;
  is_new boolean;
  row_version integer;
  given jsonb;
begin
  perform private.store_questions(fields #>> '{if_needed, questions}') where fields ? 'if_needed';
  is_new := private.insert_row('form_submissions', row_id, form);
  row_version := private.own_row_version('form_submissions', row_id);
  if not is_new then
    given := private.comparable_answers(form -> 'answers');
    if given <> (select private.comparable_answers(answers) from public.form_submissions where id = row_id) then
      form_id := private.mirrored_id(row_id::text, given::text);
      perform private.insert_row('form_submissions', form_id, form);
    end if;
  end if;
  return private.versions_filed_by(form_id) || jsonb_build_object(row_id, row_version);
end
$$;

-- Creates the defects, reviews, inspection or report that a form holds. None of them can arrive without its form.
create function private.file_submission() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  form public.form_submissions;
begin
  select * into form from public.form_submissions where id = new.id;
  -- The delivery row comes first, because it says whether the form is held for an admin's decision.
  if tg_op = 'INSERT' then
    perform private.queue_delivery(form);
  end if;

  if not form.template ? 'read_out' then
    perform private.open_defects(form);
    perform private.record_reviews(form);
  elsif exists (select from public.submission_deliveries where id = form.id and hold is not null) then
    return null;
  elsif form.template ? 'report' then
    perform private.file_report(form);
  else
    perform private.file_inspection(form);
  end if;
  return null;
end
$$;

-- It runs on an update too, because a form's unit, ticket and kind can each be filled in later.
create trigger file_submission
after insert or update of equipment_id, ticket_id, settled_kind on public.form_submissions
for each row execute function private.file_submission();

create trigger file_submission after update on public.submission_deliveries
for each row when (old.hold is not null and new.hold is null) execute function private.file_submission();

create function private.with_template_kind(new public.form_submissions) returns public.form_submissions
language plpgsql set search_path = ''
as $$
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
$$;

create function private.pass_kind_to_waiting_forms() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.form_submissions set settled_kind = new.settled_kind
  where template_id = new.key and settled_kind is null;
  return null;
end
$$;

create trigger pass_kind_on after insert or update on public.form_templates
for each row execute function private.pass_kind_to_waiting_forms();

-- The answer to the question that dates the form.
-- The app has this rule too, as `ownDateOf`. forms-agreement.test.ts checks that they agree.
create function private.own_date(form public.form_submissions) returns date
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select left(answer, 10)::date
    from
      jsonb_array_elements(private.lines_of(form)) with ordinality as lines (line, place),
      lateral (select form.answers -> (line ->> 'id') ->> 'value' as answer) as given
    where line ->> 'type' in ('date', 'datetime')
      and case
        when form.template ? 'format' then line ->> 'role' = 'form_date'
        -- A form from before questions had roles: 0.2.0 sent the date that it had picked, and 0.1.0 none.
        when form.form_date is not null then left(answer, 10) = to_char(form.form_date, 'YYYY-MM-DD')
        else exists (select from public.form_template_lines where key = line ->> 'id' and role = 'form_date')
      end
      and answer ~ '^20\d\d-\d\d-\d\d'
      and left(answer, 10) <= to_char((form.submitted_at at time zone 'UTC')::date + 1, 'YYYY-MM-DD')
    order by place
    limit 1
  );
exception when datetime_field_overflow then
  return null;
end
$$;

-- A form with no date question is dated the day it was submitted. The tablet knows that local date best.
create function private.date_of_form(form public.form_submissions) returns date
language sql stable set search_path = ''
as $$
  select coalesce(
    private.own_date(form),
    case when abs(form.form_date - (form.submitted_at at time zone 'UTC')::date) <= 1 then form.form_date end,
    private.working_date(form.submitted_at, form.user_id)
  )
$$;

create function private.is_sane_moment(moment timestamptz) returns boolean
language sql immutable set search_path = ''
as $$ select moment >= '2000-01-01Z' and moment < '2100-01-01Z' $$;

-- Uses the server's clock, which a tablet cannot set back.
create function private.lateness_flags(form public.form_submissions) returns text[]
language sql stable set search_path = ''
as $$
  select array[
    case when private.working_date(form.created_at, form.user_id) > form.form_date + 7 then 'arrived_late' end
  ]
$$;

-- The trucks and cranes that a form names. `place` is the position of the line that names each.
-- The app has this rule too, as `namedUnits`. forms-agreement.test.ts checks that they agree.
create function private.named_units(form public.form_submissions) returns table (place bigint, unit uuid)
language sql stable set search_path = ''
as $$
  select place, (answer ->> 'equipment_id')::uuid
  from
    jsonb_array_elements(private.lines_of(form)) with ordinality as lines (line, place),
    lateral (select form.answers -> (line ->> 'id') as answer) as given
  where answer ->> 'type' = 'reference'
    -- Before questions had roles, a form was about every unit that it named.
    and (line ->> 'role' = 'unit' or not form.template ? 'format')
    and answer ->> 'equipment_id' ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
$$;

create function private.other_units_of(form public.form_submissions) returns uuid[]
language sql stable set search_path = ''
as $$
  select array_agg(unit order by place)
  from (select unit, min(place) as place from private.named_units(form) group by unit order by 2 offset 1) as later
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('submission.create', 1, 'create_submission');

grant insert on public.form_submissions to authenticated;
