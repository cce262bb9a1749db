-- One record for each person and day, so no day is paid twice. Canceled leave has zero minutes.

-- A person's own holiday stands against leave. So does the taking back of one that is on the calendar.
create function private.require_no_own_holiday(worker uuid, wanted date) returns void
language sql stable set search_path = ''
as $$
  select private.refuse(format('%s is a holiday for %s. Leave does not replace it.', day, private.name_of(worker)))
  from public.leave_days
  where user_id = worker and day = wanted and kind = 'holiday' and not private.is_replay()
    and (minutes > 0 or exists (select from public.holidays where day = wanted and not is_void))
$$;

create function private.require_no_payroll_leave(worker uuid, wanted date) returns void
language sql stable set search_path = ''
as $$
  select private.refuse(format('Payroll has already entered leave for %s on %s.', private.name_of(worker), day))
  from public.leave_days
  where user_id = worker and day = wanted and minutes > 0 and not is_from_dispatch and not private.is_replay()
$$;

-- `is_from_dispatch` is sent when an administrator marks someone out on the board.
create function private.set_leave(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  given public.leave_days :=
    jsonb_populate_record(null::public.leave_days, private.entered('leave_days', fields - 'is_from_dispatch'));
  is_marked_out boolean := fields @> '{"is_from_dispatch": true}';
begin
  perform private.require_desk('payroll');
  perform private.require_no_payroll_leave(given.user_id, given.day) where is_marked_out;
  perform private.require_no_own_holiday(given.user_id, given.day) where given.kind in ('vacation', 'sick', 'unpaid');
  insert into public.leave_days (id, user_id, day, kind, minutes, workweek_start, is_from_dispatch)
  values (
    private.mirrored_id(given.user_id::text, to_char(given.day, 'YYYY-MM-DD')),
    given.user_id, given.day, given.kind, given.minutes, (private.pay_rule_on(given.day)).workweek_start, is_marked_out
  )
  on conflict (id) do update set (kind, minutes, is_from_dispatch) = (excluded.kind, excluded.minutes, is_marked_out)
  returning * into given;
  return given.version;
end
$$;

create trigger record_history after update on public.leave_days
for each row when (old.version <> new.version) execute function private.record_history();

-- Dispatch can see who is away, but not why or what they are paid for it, unless dispatch entered it.
create function private.note_absence() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.absences (id, user_id, day, kind, is_from_dispatch, is_void)
  values (
    new.id, new.user_id, new.day, case when new.is_from_dispatch or new.kind = 'holiday' then new.kind else 'leave' end,
    new.is_from_dispatch, new.minutes = 0
  )
  on conflict (id) do update set (kind, is_from_dispatch, is_void)
    = (excluded.kind, excluded.is_from_dispatch, excluded.is_void);
  return null;
end
$$;

create trigger note_absence after insert or update on public.leave_days
for each row execute function private.note_absence();

-- Dispatch enters a day of 8 hours, and can change only the days that dispatch entered.
create function private.mark_out(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  given public.absences := jsonb_populate_record(null::public.absences, fields);
begin
  perform private.require_desk('dispatch');
  given.id := private.mirrored_id(given.user_id::text, to_char(given.day, 'YYYY-MM-DD'));
  if given.kind not in ('vacation', 'sick', 'unpaid') then
    perform private.refuse('Choose vacation, sick leave or unpaid leave.');
  elsif not private.is_replay() then
    perform private.refuse('Ask payroll to enter your own leave.') where given.user_id = auth.uid();
    -- One more day allows for a desk in another time zone.
    perform private.refuse('Ask payroll to enter a day that is over 7 days ago.')
    where given.day < private.working_date(private.edit_time()) - 8;
    perform private.require_no_payroll_leave(given.user_id, given.day);
    perform private.require_no_own_holiday(given.user_id, given.day);
  end if;

  insert into public.leave_days (id, user_id, day, kind, minutes, workweek_start, is_from_dispatch)
  values (
    given.id, given.user_id, given.day, given.kind, case when given.is_void then 0 else 480 end,
    (private.pay_rule_on(given.day)).workweek_start, true
  )
  on conflict (id) do update set (kind, minutes, is_from_dispatch) = (excluded.kind, excluded.minutes, true);
  return (select version from public.absences where id = given.id);
end
$$;

-- The app has this rule too, as `daysOffOf`. days-off-agreement.test.ts checks that they agree.
create function private.days_off(worker uuid, first_day date, last_day date)
returns table (day date, kind text, minutes integer, workweek_start integer)
language sql stable set search_path = ''
as $$
  with employed as (select * from public.employments where user_id = worker)
  select day, kind, minutes, workweek_start from (
    select distinct on (day) * from (
      select day, kind, minutes, workweek_start, case kind when 'holiday' then 1 else 3 end as precedence
      from public.leave_days where user_id = worker
      union all
      select day, 'holiday', minutes, workweek_start, 2 from public.holidays
      where not is_void and minutes > 0 and exists (
        select from employed where gets_holidays and day between employed.first_day and coalesce(employed.last_day, day)
      )
    ) as entered
    where day between days_off.first_day and days_off.last_day
    order by day, precedence
  ) as days
  where minutes > 0 and coalesce(
    (select bool_or(day <= coalesce(employed.last_day, day)) from employed where employed.first_day <= day), true
  )
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('leave.set', 1, 'set_leave'),
  ('leave.mark_out', 1, 'mark_out');
