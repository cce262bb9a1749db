-- A sign-off or approval holds a fingerprint of the cards that its author saw, and counts only while the cards
-- still match it. So whatever order changes arrive in, a period that has changed is never shown as signed.

create function private.mark_timesheet(row_id uuid, mark_kind text, worker uuid, fields jsonb)
returns integer
language sql set search_path = ''
as $$
  insert into public.timesheet_marks (
    id, user_id, period_start, kind, hours, fingerprint, made_by, maker_name, made_at
  )
  select
    row_id, worker, period_start, mark_kind, hours, fingerprint,
    auth.uid(), private.name_of(auth.uid()), private.edit_time()
  from jsonb_populate_record(null::public.timesheet_marks, fields)
  on conflict (id) do nothing;

  select private.refuse('That record belongs to someone else.')
  from public.timesheet_marks
  where id = row_id and made_by <> auth.uid();

  select version from public.timesheet_marks where id = row_id;
$$;

create function private.sign_off_timesheet(row_id uuid, fields jsonb, base_version integer)
returns integer
language sql set search_path = ''
as $$ select private.mark_timesheet(row_id, 'sign_off', auth.uid(), fields) $$;

-- Release 0.1.0 counted whole hours and sent no `app_version`. Its approvals are accepted only if they were made
-- before payroll runs began, and those hours then count as paid.
create function private.approve_timesheet(row_id uuid, fields jsonb, base_version integer)
returns integer
language plpgsql set search_path = ''
as $$
declare
  worker uuid := fields ->> 'user_id';
  predates_runs boolean := not fields ? 'app_version';
  mark_version integer;
begin
  perform private.require_desk('payroll');
  if predates_runs and (private.edit_time() < (select began_at from private.payroll_beginning)) is not true then
    perform private.refuse('This version of the app counts hours differently. Update it, and approve again.');
  -- One extra day allows for a desk in another time zone.
  elsif (fields ->> 'period_start')::date > private.working_date(private.app_now()) + 1 and not private.is_replay() then
    perform private.refuse('That pay period has not begun.');
  end if;

  mark_version := private.mark_timesheet(row_id, 'approval', worker, fields);
  if predates_runs then
    perform pg_advisory_xact_lock(hashtextextended('payroll', 0));
    perform private.take_as_paid(worker, (fields ->> 'period_start')::date);
  end if;
  return mark_version;
end
$$;

create function private.withdraw_approval(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  approval public.timesheet_marks := (select mark from public.timesheet_marks as mark where id = row_id);
begin
  perform private.require_desk('payroll');
  perform pg_advisory_xact_lock(hashtextextended('payroll', 0));
  if approval.kind is distinct from 'approval' then
    perform private.wait_for('The server does not have that approval yet.');
  elsif not private.is_replay()
    and exists (
      select from public.payroll_lines where user_id = approval.user_id and period_start = approval.period_start
    )
    and not exists (select from private.minutes_owed(approval.user_id, approval.period_start))
  then
    perform private.refuse('That timesheet has been paid meanwhile. Correct its cards instead.');
  end if;
  update public.timesheet_marks set is_withdrawn = true where id = row_id;
  return (select version from public.timesheet_marks where id = row_id);
end
$$;

create trigger record_history after update on public.timesheet_marks
for each row when (old.version <> new.version) execute function private.record_history();

insert into private.operation_kinds (kind, format, handler) values
  ('timesheet.withdraw', 1, 'withdraw_approval'),
  ('timesheet.sign_off', 1, 'sign_off_timesheet'),
  ('timesheet.approve', 1, 'approve_timesheet');
