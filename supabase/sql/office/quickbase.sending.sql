create function private.forget_tried_rows() returns trigger
language plpgsql set search_path = ''
as $$
begin
  new.tried_through := '{}';
  return new;
end
$$;

create trigger forget_tried_rows before update on private.quickbase_run
for each row when (old.log_id is distinct from new.log_id)
execute function private.forget_tried_rows();

-- The rows that have something to send, and are not waiting after a refusal or for a missing record.
create view private.quickbase_due as
select table_name, row_id
from private.quickbase_copies
left join public.jobs as job on job.id = row_id
left join public.service_tickets as ticket on ticket.id = row_id
where unsent <> '{}'
  and (retry_at > private.app_now()) is not true
  and (
    coalesce(job.deleted_at, ticket.deleted_at) is null
    or (ticket.cancel_reason is not null and ticket.quickbase_record_id is not null)
  )
  and not exists (
    select from private.quickbase_records
    where is_missing
      and source = case table_name when 'jobs' then 'jobs' else 'assignments' end
      and record_id = coalesce(job.quickbase_record_id, ticket.quickbase_record_id)
  );

-- The next jobs or tickets that are new or changed, and have not been sent to QuickBase.
create function public.quickbase_offer_rows(target text) returns jsonb
language plpgsql security definer set search_path = ''
as $$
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
$$;

-- `page` is {source, table, sent: [{id, record_id, key, fields, unwritten}], errors, through}.
-- A row that changed again meanwhile stays unsent.
create function public.quickbase_confirm_rows(run_lease uuid, page jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  run_log uuid := private.leased_run_log(run_lease);
  target text := page ->> 'table';
  stored jsonb;
  sent record;
begin
  for sent in
    select * from jsonb_to_recordset(page -> 'sent')
      as rows (id uuid, record_id integer, key text, fields jsonb, unwritten text[])
  loop
    stored := private.locked_row(target, sent.id);
    perform private.save_copy(target, stored, copy || sent.fields)
    from private.quickbase_copies
    where row_id = sent.id;
    update private.quickbase_copies
    set unwritten = array(select field from unnest(unwritten) as field where not sent.fields ? field) || sent.unwritten
    where row_id = sent.id and unwritten || sent.unwritten <> '{}';
    update private.quickbase_records set key = sent.key
    where (source, record_id) = (page ->> 'source', sent.record_id) and key <> sent.key;

    continue when sent.record_id is null or stored ->> 'quickbase_record_id' is not null;

    perform private.write_fields(target, sent.id, jsonb_build_object('quickbase_record_id', sent.record_id));
    insert into private.quickbase_records (source, record_id, key) values (page ->> 'source', sent.record_id, sent.key)
    on conflict do nothing;
  end loop;

  -- Raise the highest known id, so that we notice if a new record is deleted before we have ever read it back.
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
$$;

-- Records why QuickBase refused rows of one table. `page` has `causes` by row id, or one `cause` for every unsent row.
create function public.quickbase_note_refusals(run_lease uuid, page jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.leased_run_log(run_lease);

  insert into public.quickbase_refusals as known (id, table_name, cause)
  select row_id, table_name, left(cause, 1000)
  from private.quickbase_copies, coalesce(page -> 'causes' ->> row_id::text, page ->> 'cause') as cause
  where table_name = page ->> 'table' and unsent <> '{}' and cause is not null
  on conflict (id) do update set cause = excluded.cause
  where known.cause <> excluded.cause;

  -- Retry after 2 minutes, and double the wait each time, up to 8 hours.
  update private.quickbase_copies set
    refusals = refusals + 1,
    retry_at = private.app_now() + least(interval '2 minutes' * 2 ^ least(refusals, 8), interval '8 hours')
  where table_name = page ->> 'table' and (page ? 'cause' or page -> 'causes' ? row_id::text)
    and row_id in (select row_id from private.quickbase_due);
end
$$;

-- An edit may have fixed what QuickBase refused.
create function private.retry_at_once() returns trigger
language plpgsql set search_path = ''
as $$
begin
  new.refusals := 0;
  new.retry_at := null;
  return new;
end
$$;

create trigger retry_at_once before update on private.quickbase_copies
for each row when (old.unsent <> new.unsent) execute function private.retry_at_once();

-- Nothing is left to send: the change was accepted, undone, or replaced by an edit made in QuickBase.
create function private.forget_refusal() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  delete from public.quickbase_refusals where id = new.row_id;
  return null;
end
$$;

create trigger forget_refusal after update on private.quickbase_copies
for each row when (old.unsent <> '{}' and new.unsent = '{}')
execute function private.forget_refusal();
