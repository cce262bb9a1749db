-- One record for each person and day, so no day is paid twice. Canceled leave has zero minutes.

create function private.set_leave(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  given public.leave_days := jsonb_populate_record(null::public.leave_days, private.entered('leave_days', fields));
begin
  perform private.require_desk('payroll');
  insert into public.leave_days (id, user_id, day, kind, minutes, workweek_start)
  values (
    private.mirrored_id(given.user_id::text, to_char(given.day, 'YYYY-MM-DD')),
    given.user_id, given.day, given.kind, given.minutes, (private.pay_rule_on(given.day)).workweek_start
  )
  on conflict (id) do update set (kind, minutes) = (excluded.kind, excluded.minutes)
  returning * into given;
  return given.version;
end
$$;

create trigger record_history after update on public.leave_days
for each row when (old.version <> new.version) execute function private.record_history();

-- Dispatch can see who is away, but not what they are paid for it.
create function private.note_absence() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  delete from public.absences where id = new.id and new.minutes = 0;
  insert into public.absences (id, user_id, day, kind)
  select new.id, new.user_id, new.day, new.kind where new.minutes > 0
  on conflict (id) do update set kind = excluded.kind;
  return null;
end
$$;

create trigger note_absence after insert or update on public.leave_days
for each row execute function private.note_absence();

insert into private.operation_kinds (kind, format, handler) values
  ('leave.set', 1, 'set_leave');
