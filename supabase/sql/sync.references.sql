-- After a restore, work can name a row that the server no longer has. Such references are set
-- aside in the record's `unknown_refs`, and linked when the QuickBase sync brings the row back.
create function private.unknown_refs(fields jsonb) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_object_agg(key, value)
  from jsonb_each_text(private.pick(fields, array['ticket_id', 'job_id', 'equipment_id']))
  where value is not null and not case key
    when 'ticket_id' then exists (select from public.service_tickets where id = value::uuid)
    when 'job_id' then exists (select from public.jobs where id = value::uuid)
    else exists (select from public.equipment where id = value::uuid)
  end
$$;

create function private.with_refs_set_aside(fields jsonb) returns jsonb
language sql stable set search_path = ''
as $$
  select fields
    || jsonb_build_object('unknown_refs', refs)
    || coalesce((select jsonb_object_agg(key, null) from jsonb_object_keys(refs) as key), '{}')
  from private.unknown_refs(fields) as refs
$$;

-- The references of `refs` that can be linked now, and what is left, as fields of a record.
create function private.with_refs_linked(refs jsonb) returns jsonb
language sql stable set search_path = ''
as $$
  select (refs - private.keys_of(still_unknown)) || jsonb_build_object('unknown_refs', still_unknown)
  from private.unknown_refs(refs) as still_unknown
$$;

create function private.link_unknown_refs() returns void
language sql set search_path = ''
as $$
  update public.time_cards as card
  set (ticket_id, job_id, unknown_refs) = (
    select ticket_id, job_id, unknown_refs
    from jsonb_populate_record(card, private.with_refs_linked(card.unknown_refs))
  )
  where unknown_refs is not null;

  update public.form_submissions as submission
  set (ticket_id, job_id, equipment_id, unknown_refs) = (
    select ticket_id, job_id, equipment_id, unknown_refs
    from jsonb_populate_record(submission, private.with_refs_linked(submission.unknown_refs))
  )
  where unknown_refs is not null;
$$;
