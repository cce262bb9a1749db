-- One run of `sync-quickbase-assignments`, which may take several calls of the function.

-- Notes problems that show only across records: a repeated number, or a ticket whose job is unknown.
create function private.note_doubts() returns void
language sql set search_path = ''
as $$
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
    select source, record_id, doubt,
      format('%s record %s (%s): ', source, record_id, left(number, 80)) || nullif(concat_ws(
        ' ',
        case when record_id > first_id then format('Record %s has the same number.', first_id) end,
        case when unknown_job is not null then format('Its job, record %s, is not among the jobs.', unknown_job) end
      ), '') as new_doubt
    from numbered
  )
  update private.quickbase_records as known set doubt = new_doubt, is_logged = false
  from judged
  where (known.source, known.record_id) = (judged.source, judged.record_id) and judged.doubt is distinct from new_doubt
$$;

-- A scheduled run logs the bad records that are new. A run that someone asked for logs them all.
create function private.log_bad_records(run_log uuid) returns void
language plpgsql set search_path = ''
as $$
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
$$;

create function private.log_run_progress(run_log uuid, synced integer, errors text[]) returns void
language sql set search_path = ''
as $$
  update public.sync_logs set
    records_synced = records_synced + synced,
    errors_count = errors_count + cardinality(errors),
    error_message = nullif(
      left(array_to_string(array_prepend(error_message, errors), E'\n'), 20000),
      ''
    )
  where id = run_log
$$;

create function private.close_run_log(run_log uuid, failure text) returns void
language sql set search_path = ''
as $$
  update public.sync_logs set
    status = case when failure is null then 'completed' else 'failed' end,
    completed_at = private.app_now(),
    errors_count = errors_count + (failure is not null)::integer,
    error_message = nullif(concat_ws(E'\n', failure, error_message), '')
  where id = run_log
$$;

create function private.open_run_log(run_type text) returns uuid
language plpgsql set search_path = ''
as $$
declare
  run_log uuid;
begin
  -- Scheduled runs that find nothing, or only the same fault again, share one entry. Otherwise they
  -- would bury the ones that matter.
  update public.sync_logs set
    status = 'running',
    started_at = private.app_now(),
    completed_at = null,
    errors_count = 0,
    error_message = null
  where id = (select id from public.sync_logs order by started_at desc limit 1)
    and run_type = 'scheduled'
    and (sync_type, records_synced) = ('scheduled', 0)
    and status <> 'running'
    and (
      errors_count = 0
      or error_message = (select error_message from public.sync_logs order by started_at desc offset 1 limit 1)
    )
  returning id into run_log;

  if not found then
    delete from public.sync_logs where started_at < private.app_now() - interval '90 days';
    insert into public.sync_logs (sync_type) values (run_type) returning id into run_log;
  end if;
  return run_log;
end
$$;

-- Starts a run or resumes a paused one. Returns null while another call is running.
-- A new run reads the sources that are `due`, and counts the `skipped` as finished.
create function public.quickbase_begin_run(run_type text, due jsonb, skipped jsonb) returns jsonb
language plpgsql security definer set search_path = ''
as $$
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
    -- A manual sync reads every table, even when it joins a scheduled run.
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
$$;

create function private.leased_run_log(run_lease uuid) returns uuid
language plpgsql set search_path = ''
as $$
declare
  run_log uuid;
begin
  select log_id into run_log from private.quickbase_run where lease = run_lease for update;
  if not found then
    perform private.refuse('Another call has taken over this run.');
  end if;
  return run_log;
end
$$;

-- Ends this call. The run goes on in the next one unless it finished or failed.
create function public.quickbase_end_call(run_lease uuid, finished boolean, failure text default null)
returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  run_log uuid := private.leased_run_log(run_lease);
  is_over boolean := finished or failure is not null;
begin
  if is_over then
    perform private.link_unknown_refs();
    if (
      select records_synced > 0 or errors_count > 0 or sync_type = 'manual' from public.sync_logs where id = run_log
    ) then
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
$$;
