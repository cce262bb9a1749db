-- The app has this rule too, as `payPeriodOf`. settings-agreement.test.ts checks that they agree.
create function private.pay_period_of(day date, changes jsonb, out starts_on date, out ends_on date)
language sql immutable set search_path = ''
as $$
  select first_day, first_day + days - 1
  from (
    select starts_on, days from jsonb_to_recordset(changes) as change (starts_on date, days integer)
    where starts_on <= day
    union all select null, 14
    order by starts_on desc nulls last limit 1
  ) as rule,
  lateral (select day - ((day - coalesce(rule.starts_on, '2025-01-01')) % days + days) % days as first_day) as period
$$;

create or replace function private.pay_period_start(day date) returns date
language sql stable set search_path = ''
as $$ select (private.pay_period_of(day, period_changes)).starts_on from public.company_settings $$;

create function private.pay_period_end(day date) returns date
language sql stable set search_path = ''
as $$ select (private.pay_period_of(day, period_changes)).ends_on from public.company_settings $$;

-- A new period length starts after the current period, and after any period that has been approved or paid.
create function private.date_period_change() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  boundary date;
  kept jsonb;
begin
  new.period_changes := old.period_changes;
  if new.pay_period_days = old.pay_period_days then
    return new;
  end if;

  perform pg_advisory_xact_lock(hashtextextended('payroll', 0));
  boundary := 1 + private.pay_period_end(greatest(
    private.working_date(private.app_now()),
    (select max(period_start) from public.payroll_lines),
    (select max(period_start) from public.timesheet_marks where kind = 'approval' and not is_withdrawn)
  ));
  kept := (
    select coalesce(jsonb_agg(change), '[]') from jsonb_array_elements(old.period_changes) as change
    where (change ->> 'starts_on')::date < boundary
  );
  new.period_changes := case
    when coalesce((kept -> -1 ->> 'days')::integer, 14) = new.pay_period_days then kept
    else kept || jsonb_build_object('starts_on', boundary, 'days', new.pay_period_days)
  end;
  return new;
end
$$;

create trigger date_period_change before update on public.company_settings
for each row execute function private.date_period_change();
