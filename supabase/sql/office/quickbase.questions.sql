-- The questions that the sync asks an admin: whether missing records were really deleted, and whether a new
-- assignment replaces an old ticket with the same number.

create function private.row_of_source(source_name text, table_name text, record_id integer) returns uuid
language sql stable set search_path = ''
as $$
  select case
    when table_name in ('jobs', 'service_tickets') then private.row_of_record(table_name, record_id, null)
    else private.mirrored_id(source_name, record_id::text)
  end
$$;

create function private.delete_missing(source_name text, table_name text) returns integer
language plpgsql set search_path = ''
as $$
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
  update public.service_tickets set quickbase_status = null where id = any (gone) and quickbase_status is not null;

  perform private.note_clash(copies.table_name, row_id, key, null, 'QuickBase', value, 'the office')
  from private.quickbase_copies as copies, jsonb_each_text(unsent)
  where row_id = any (gone);

  delete from public.quickbase_questions where id = private.mirrored_id('missing', source_name);
  return coalesce(cardinality(gone), 0);
end
$$;

create function public.quickbase_settle_missing(run_lease uuid, source_name text, table_name text, holds boolean)
returns void
language plpgsql security definer set search_path = ''
as $$
declare
  run_log uuid := private.leased_run_log(run_lease);
  missing integer[] := array(
    select record_id from private.quickbase_records where source = source_name and is_missing order by 1
  );
  known integer := (select count(*) from private.quickbase_records where source = source_name);
  question_id uuid := private.mirrored_id('missing', source_name);
  is_news boolean := cardinality(missing)
    > coalesce((select amount from public.quickbase_questions where id = question_id), 0);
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
      'QuickBase no longer shows %s of the %s records of %s. '
      'They are kept until an admin confirms that they were deleted.',
      cardinality(missing), known, source_name
    )]);
  end if;
end
$$;

create function private.offer_relinks() returns void
language sql set search_path = ''
as $$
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
  on conflict (id) do update set
    amount = excluded.amount, detail = excluded.detail, old_ticket_id = excluded.old_ticket_id
$$;

-- The old ticket takes the new one's record and fields. Its cards stay as they were signed and approved.
create function private.relink_ticket(old_id uuid, new_id uuid) returns void
language plpgsql set search_path = ''
as $$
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
$$;

create function private.current_ticket(named uuid) returns uuid
language plpgsql stable set search_path = ''
as $$
begin
  return coalesce((select replaced_by from public.service_tickets where id = named), named);
end
$$;

-- An offline tablet may have worked on the new ticket before the two were joined.
create function private.follow_replaced_ticket() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  new.ticket_id := private.current_ticket(new.ticket_id);
  return new;
end
$$;

create trigger follow_replaced_ticket before insert on public.part_uses
for each row execute function private.follow_replaced_ticket();

create trigger follow_replaced_ticket before insert on public.expenses
for each row execute function private.follow_replaced_ticket();

create trigger follow_replaced_ticket before insert on public.return_visits
for each row execute function private.follow_replaced_ticket();

-- `questions` is [{id, version}]. For missing records, "no" does nothing: they are kept until they come back.
create function public.admin_answer_questions(questions jsonb, is_yes boolean) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  seen record;
  question public.quickbase_questions;
begin
  if not private.is_admin() then
    raise insufficient_privilege using message = 'Admin access required';
  end if;
  -- The lock makes this wait until a running sync has saved its current page.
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
$$;

grant execute on function public.admin_answer_questions to authenticated;
