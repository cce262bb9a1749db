-- Tickets and jobs are made and changed on both sides. Each is merged against a copy of what
-- QuickBase last held.

-- The columns that QuickBase holds too. Any other stays here.
create function private.quickbase_fields(target text) returns text[]
language plpgsql immutable set search_path = ''
as $$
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
$$;

-- QuickBase cannot be told of an assignee who has no employee id. It keeps its old assignee until they get one,
-- and meanwhile the ticket is theirs in the app.
create function private.unsent_fields(stored jsonb, copy jsonb) returns jsonb
language plpgsql immutable set search_path = ''
as $$
begin
  -- A ticket that is canceled here keeps its status. For QuickBase, that is a status of its own.
  if stored ->> 'cancel_reason' is not null then
    stored := stored || '{"status": "cancelled"}';
  end if;
  return private.differing_fields(private.pick(stored, private.keys_of(copy)), copy) - case
    when stored ->> 'assigned_to' is not null and stored ->> 'assigned_employee_id' is null
    then array['assigned_employee_id']
    else '{}'
  end;
end
$$;

create function private.save_copy(target text, stored jsonb, new_copy jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  insert into private.quickbase_copies as known (row_id, table_name, copy, unsent)
  values ((stored ->> 'id')::uuid, target, new_copy, private.unsent_fields(stored, new_copy))
  on conflict (row_id) do update set copy = excluded.copy, unsent = excluded.unsent, offered = '{}'
  where (known.copy, known.unsent, known.offered) <> (excluded.copy, excluded.unsent, '{}');
end
$$;

-- A row that was made here starts from a blank copy, so all that it holds is unsent.
create function private.blank_copy(target text) returns jsonb
language sql immutable set search_path = ''
as $$ select jsonb_object_agg(field, null) from unnest(private.quickbase_fields(target)) as field $$;

create function private.note_unsent() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if tg_op = 'UPDATE' then
    update private.quickbase_copies set unsent = private.unsent_fields(to_jsonb(new), copy)
    where row_id = new.id;
  elsif new.quickbase_record_id is null then
    perform private.save_copy(tg_table_name, to_jsonb(new), private.blank_copy(tg_table_name));
  end if;
  return null;
end
$$;

create trigger note_unsent after insert or update on public.service_tickets
for each row execute function private.note_unsent();

create trigger note_unsent after insert or update on public.jobs
for each row execute function private.note_unsent();

-- When a job or ticket gets its QuickBase record, the tickets and forms that were sent earlier can be linked to it.
create function private.pass_on_record_id() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if tg_table_name = 'jobs' then
    update public.service_tickets set quickbase_job_id = new.quickbase_record_id where job_id = new.id;
  end if;

  update public.submission_deliveries set
    state = 'pending',
    next_attempt_at = private.app_now(),
    delivered_parts = array_remove(delivered_parts, 'header')
  where id in (select id from public.form_submissions where ticket_id = new.id or job_id = new.id);
  return null;
end
$$;

create trigger pass_on_record_id after update on public.jobs
for each row when (old.quickbase_record_id is distinct from new.quickbase_record_id)
execute function private.pass_on_record_id();

create trigger pass_on_record_id after update on public.service_tickets
for each row when (old.quickbase_record_id is distinct from new.quickbase_record_id)
execute function private.pass_on_record_id();

-- A lookup or a formula cannot take what was entered here, so its blank does not mean that someone cleared it.
-- Returns `theirs` without those blanks. Once such a field has a value in QuickBase, it is QuickBase's again.
create function private.without_unwritten_blanks(target_id uuid, theirs jsonb, defaults jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  field text;
begin
  for field in select unnest(unwritten) from private.quickbase_copies where row_id = target_id loop
    if theirs ->> field is null or theirs -> field = defaults -> field then
      theirs := theirs - field;
    else
      update private.quickbase_copies set unwritten = array_remove(unwritten, field) where row_id = target_id;
    end if;
  end loop;
  return theirs;
end
$$;

-- Takes one job or assignment from QuickBase. True if our row changed.
create function private.merge_from_quickbase(target text, incoming jsonb) returns boolean
language plpgsql set search_path = ''
as $$
declare
  target_id uuid := incoming ->> 'id';
  theirs jsonb := private.pick(incoming, private.quickbase_fields(target));
  stored jsonb := private.locked_row(target, target_id);
  -- For a company whose QuickBase app has no such field.
  defaults jsonb := case target when 'jobs' then '{"job_name": ""}' else '{"title": "Untitled"}' end;
  base jsonb;
  taken jsonb;
  field text;
  editor text;
  has_changed boolean := false;
begin
  incoming := defaults || incoming;
  theirs := private.without_unwritten_blanks(target_id, theirs, defaults);

  -- If we sent a change and only the reply was lost, that value is not an edit made in QuickBase.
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
      -- It does undo a cancellation that it did not know of. `note_overruled_cancellation` shows the office that.
      elsif field = 'status' and stored ->> 'cancel_reason' is not null then
        taken := taken || '{"cancel_reason": null}';
      -- It does not move visits that it did not know of.
      elsif field = 'due_date' and taken ->> field is not null and private.has_visits(target_id) then
        perform private.note_clash(
          target, target_id, 'visits', private.visits_of(target_id)::text, editor,
          private.visits_starting_on(target_id, (taken ->> field)::date)::text, 'QuickBase'
        );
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
      || private.pick(incoming, '{quickbase_record_id,quickbase_status,deleted_at}');

    -- QuickBase has the cancellation from us. It is no news, unless someone there has opened the ticket again.
    if base ->> 'status' = 'cancelled' then
      incoming := (incoming - '{quickbase_status,deleted_at}'::text[])
        || case when taken ? 'status' then '{"cancel_reason": null}' else '{}' end::jsonb;
    end if;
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
$$;

-- A record that was made here has its row's id as its Portal Key. Null for any other new record.
create function private.row_of_record(target text, record_id integer, portal_key text) returns uuid
language plpgsql stable set search_path = ''
as $$
begin
  return coalesce(
    case target
      when 'jobs' then (select id from public.jobs where quickbase_record_id = record_id)
      else (select id from public.service_tickets where quickbase_record_id = record_id)
    end,
    substring(lower(portal_key) from '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$')::uuid
  );
end
$$;
