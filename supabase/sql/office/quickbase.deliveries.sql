-- Tracks each submission's delivery to QuickBase, in a separate table so that the submission never changes.

-- A form whose template was made in the app is not sent to QuickBase, and counts as delivered.
create function private.is_for_quickbase(template_key text) returns boolean
language sql stable set search_path = ''
as $$ select not exists (select from public.form_templates where key = template_key and quickbase_record_id is null) $$;

create function private.queue_delivery(form public.form_submissions) returns void
language plpgsql set search_path = ''
as $$
begin
  insert into public.submission_deliveries (id, user_id, hold, state)
  values (
    form.id, form.user_id, case when 'user_deactivated' = any (form.flags) then 'waiting' end,
    case when private.is_for_quickbase(form.template_id) then 'pending' else 'delivered' end
  )
  on conflict (id) do update set
    state = excluded.state,
    next_attempt_at = private.app_now(),
    delivered_parts = array_remove(submission_deliveries.delivered_parts, 'header');
end
$$;

-- When a form's reference is linked later, its header in QuickBase must be written again.
create function private.queue_redelivery() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.queue_delivery(new);
  return null;
end
$$;

create trigger queue_redelivery after update on public.form_submissions
for each row when (old.version <> new.version) execute function private.queue_redelivery();

-- Claims the next submission that is due, or returns null. If the caller dies, it is due again in 3 minutes.
create function public.quickbase_claim_delivery() returns jsonb
language sql security definer set search_path = ''
as $$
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
    'template', private.template_with_questions(submission),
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
$$;

create function public.quickbase_note_parts(submission_id uuid, record_id integer, parts text[])
returns void
language sql security definer set search_path = ''
as $$
  update public.submission_deliveries
  set delivered_parts = delivered_parts || parts, quickbase_record_id = record_id,
    -- Progress restarts the count of attempts.
    attempts = case when parts <@ delivered_parts then attempts else least(attempts, 1) end
  where id = submission_id
$$;

-- A delivery that is left "pending" is due at once. Any other that is unfinished is retried after 15 seconds,
-- and the wait then doubles each time, up to an hour.
create function public.quickbase_settle_delivery(
  submission_id uuid,
  new_state text,
  failure text default null,
  awaited jsonb default '[]'
)
returns void
language sql security definer set search_path = ''
as $$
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
$$;
