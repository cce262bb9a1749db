-- Nothing here changes what a running, signed or paid pay period comes to.

create temporary table settled_periods as
select period_start from public.timesheet_marks
union select period_start from public.payroll_lines
union select private.pay_period_start(private.working_date(private.app_now()));

-- Everyone is employed from their first record. A leaver's stored days stay paid, except in periods still to come.
select private.begin_employment(
  id,
  greatest('2000-01-01', least(
    private.working_date(first_activated_at, id),
    (select min(day) from public.leave_days where user_id = profiles.id),
    (select work_date from public.time_cards where user_id = profiles.id order by clock_in limit 1)
  )),
  case when not is_active then greatest(
    private.working_date(coalesce(deactivated_at, private.app_now()), id),
    (
      select max(day) from public.leave_days
      where user_id = profiles.id and minutes > 0 and (
        day <= private.working_date(private.app_now()) or private.pay_period_start(day) in (table settled_periods)
      )
    )
  ) end
)
from public.profiles where first_activated_at is not null;

-- The calendar starts with the next period. It takes each holiday that most field workers were given.
with coming as (
  select day, user_id, minutes, workweek_start from public.leave_days
  where kind = 'holiday' and minutes > 0 and day > private.working_date(private.app_now())
    and private.pay_period_start(day) not in (table settled_periods)
)
insert into public.holidays (id, day, name, minutes, workweek_start)
select
  private.mirrored_id('holiday', to_char(day, 'YYYY-MM-DD')), day, 'Holiday',
  mode() within group (order by minutes), min(workweek_start)
from coming
group by day
having count(*) * 2 > (select count(*) from public.employments where gets_holidays and last_day is null);

-- Runs now record each kind of time. A week that is paid as it stands is divided by kind, in lines that add up to 0.
with sheets as (
  select distinct user_id, period_start from public.payroll_lines where run_id is not null
),
earned as (
  select *, sum(minutes) over (partition by user_id, period_start, week_start, pay_code) as whole from (
    select user_id, period_start, week_start, pay_code, kind, round(sum(minutes)) as minutes
    from sheets, private.minutes_earned(user_id, period_start)
    group by 1, 2, 3, 4, 5 having round(sum(minutes)) <> 0
  ) as by_kind
),
settled as (
  select earned.* from earned join (
    select user_id, period_start, week_start, pay_code, sum(minutes) as whole from public.payroll_lines
    group by 1, 2, 3, 4
  ) as paid using (user_id, period_start, week_start, pay_code, whole)
)
insert into public.payroll_lines (id, user_id, period_start, week_start, pay_code, kind, minutes)
select
  private.mirrored_id(user_id::text, concat_ws(' ', period_start, week_start, pay_code, kind)),
  user_id, period_start, week_start, pay_code, kind, minutes
from (
  select user_id, period_start, week_start, pay_code, kind, minutes from settled
  union
  select user_id, period_start, week_start, pay_code, null, -whole from settled
) as divided;

drop table settled_periods;

select private.list_quoted_parts(id) from public.service_tickets
where status <> 'completed' and id in (select ticket_id from public.quote_answers where is_approved);
