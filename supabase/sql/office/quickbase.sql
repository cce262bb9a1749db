-- Which QuickBase app this company has adopted, and what a scheduled call has to do.

create function public.quickbase_connection() returns jsonb
language sql stable security definer set search_path = ''
as $$
  select jsonb_build_object('mapping', mapping, 'isConfirmed', confirmed_at is not null)
  from private.quickbase_connection
$$;

create function public.quickbase_confirm_mapping(new_mapping jsonb, admin_id uuid) returns void
language sql security definer set search_path = ''
as $$
  insert into private.quickbase_connection (mapping, confirmed_at, confirmed_by)
  values (new_mapping, private.app_now(), admin_id)
  on conflict (only_row) do update set
    mapping = excluded.mapping, confirmed_at = excluded.confirmed_at, confirmed_by = excluded.confirmed_by;

  update public.company_settings set quickbase_mapping = new_mapping, quickbase_state = 'confirmed'
  where id is not null;

  -- Whatever the old mapping held up is due at once.
  delete from private.quickbase_reads where source is not null;
  update private.quickbase_copies set retry_at = null where retry_at is not null;
  update public.submission_deliveries set next_attempt_at = private.app_now() where state = 'failed';
$$;

-- The mapping's tables whose records somebody's card or form refers to.
create function public.quickbase_worked_sources() returns jsonb
language sql stable security definer set search_path = ''
as $$
  select coalesce(jsonb_agg(source), '[]')
  from (values
    ('assignments', exists (select from public.time_cards where ticket_id is not null)
      or exists (select from public.form_submissions where ticket_id is not null)),
    ('jobs', exists (select from public.time_cards where coalesce(job_id, ticket_job_id) is not null)
      or exists (select from public.form_submissions where job_id is not null)),
    ('equipment', exists (
      select from public.form_submissions
      where equipment_id in (select id from public.equipment where quickbase_record_id is not null)
    )),
    ('templates', exists (
      select from public.form_submissions
      where template_id in (select key from public.form_templates where quickbase_record_id is not null)
    )),
    ('submissionHeaders', exists (select from public.submission_deliveries where quickbase_record_id is not null))
  ) as sources (source, is_worked)
  where is_worked and (source = 'submissionHeaders' or exists (
    select from private.quickbase_records as known where known.source = sources.source
  ))
$$;

create function public.quickbase_agenda(is_scheduled boolean) returns jsonb
language sql security definer set search_path = ''
as $$
  update private.quickbase_run set last_scheduled_call_at = private.app_now() where is_scheduled;
  -- Someone who taps Sync Now has probably just fixed something, so retry at once.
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
$$;

-- For a table that has a key of its own: the records that have these ids or these keys.
create function public.quickbase_keys(source_name text, record_ids jsonb, keys jsonb) returns jsonb
language sql stable security definer set search_path = ''
as $$
  select coalesce(jsonb_agg(jsonb_build_object('record_id', record_id, 'key', key) order by is_missing desc), '[]')
  from private.quickbase_records
  where source = source_name and key is not null and (
    record_id = any (array(select jsonb_array_elements_text(record_ids)::integer))
    or lower(key) = any (array(select lower(jsonb_array_elements_text(keys))))
  )
$$;
