-- Brings the hours that a company already has into minutes and payroll runs. See CHANGELOG.md.

create table private.payroll_beginning as select private.app_now() as began_at;

-- The timesheets whose totals this changed, for the office and their owners to see.
create table public.timesheet_recounts (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references public.profiles,
  period_start date not null,
  hours_before double precision not null,
  hours_after double precision not null
);
alter table public.timesheet_recounts enable row level security;
call private.sync_table('timesheet_recounts');

create policy "read the recounts of own timesheets, or all as admin" on public.timesheet_recounts
for select to authenticated
using (
  (user_id = (select auth.uid()) and (select private.is_active())) or (select private.is_admin())
);

-- No device can read some such cards, and the rest hold more minutes than can be counted.
create function private.has_wild_dates(card public.time_cards) returns boolean
language sql immutable set search_path = ''
as $$ select card.clock_in < '1000-01-01Z' or greatest(card.clock_in, card.clock_out) >= '2100-01-01Z' $$;

create function private.cards_as_of(cards public.time_cards[], instant timestamptz)
returns public.time_cards[]
language sql stable set search_path = ''
as $$
  select array(
    select earlier
    from unnest(cards) as card,
      lateral (
        -- Of a key that comes twice the last is kept, which is the earliest change.
        select jsonb_object_agg(key, value order by change.id desc) as old_values
        from public.row_history as change, jsonb_each(change.old_values)
        where row_id = card.id and outcome = 'applied' and recorded_at > instant
      ) as undone,
      jsonb_populate_record(card, coalesce(undone.old_values, '{}')) as earlier
    where card.created_at <= instant and not private.has_wild_dates(earlier)
  )
$$;

create function private.minutes_short(approval public.timesheet_marks, cards public.time_cards[])
returns numeric
language sql immutable set search_path = ''
as $$
  select round((approval.hours - coalesce(sum(total_hours), 0))::numeric * 60)
  from unnest(cards)
  where voided_at is null and work_date between approval.period_start and approval.period_start + 13
$$;

-- An approval holds only a total, and its cards may have changed since. So this pays the state of
-- the cards that has that total and is nearest in time, and puts any difference in regular hours.
create function private.take_as_paid(worker uuid, period date) returns void
language plpgsql set search_path = ''
as $$
declare
  approval public.timesheet_marks := (
    select mark from public.timesheet_marks as mark
    where user_id = worker and period_start = period and kind = 'approval'
      and made_at <= (select began_at from private.payroll_beginning)
    order by made_at desc
    limit 1
  );
  cards public.time_cards[] := private.cards_for_period(worker, period);
  approved public.time_cards[];
  difference numeric;
  instant timestamptz;
begin
  if exists (
    select from public.payroll_lines where user_id = worker and period_start = period and run_id is not null
  ) then
    return;
  end if;

  for instant in
    select at from (
      select approval.made_at as at
      union select created_at from unnest(cards)
      union select recorded_at from public.row_history where row_id in (select id from unnest(cards))
    ) as changes
    order by abs(extract(epoch from at - approval.made_at))
  loop
    approved := private.cards_as_of(cards, instant);
    exit when private.minutes_short(approval, approved) = 0;
    approved := null;
  end loop;
  approved := coalesce(approved, private.cards_as_of(cards, approval.made_at));
  difference := private.minutes_short(approval, approved);
  -- Nobody was paid for more minutes than a period has.
  if abs(difference) > 14 * 24 * 60 then
    difference := 0;
  end if;

  delete from public.payroll_lines where user_id = worker and period_start = period;
  insert into public.payroll_lines (user_id, period_start, week_start, pay_code, minutes)
  select worker, period, week_start, pay_code, sum(minutes)
  from (
    select * from private.minutes_by_pay_code(approved, period)
    union all
    select coalesce(max(week_start), period), 'regular', difference
    from private.minutes_by_pay_code(approved || cards, period)
  ) as entries
  group by week_start, pay_code
  having sum(minutes) <> 0;
end
$$;

-- An approval that an older app made before runs began, and sent after, is like those it sent before.
create or replace function private.approve_timesheet(row_id uuid, fields jsonb, base_version integer)
returns integer
language plpgsql set search_path = ''
as $$
declare
  worker uuid := fields ->> 'user_id';
  predates_runs boolean := not fields ? 'app_version'
    and private.edit_time() < (select began_at from private.payroll_beginning);
  mark_version integer;
begin
  perform private.require_admin();
  if not predates_runs then
    perform private.require_payroll_app(fields ->> 'app_version');
  end if;

  mark_version := private.mark_timesheet(row_id, 'approval', worker, fields);
  if predates_runs then
    perform pg_advisory_xact_lock(hashtextextended('payroll', 0));
    perform private.take_as_paid(worker, (fields ->> 'period_start')::date);
  end if;
  return mark_version;
end
$$;

-- Such a card is left with no length, for the office to correct. Its history keeps the dates.
update public.time_cards
set clock_in = sane.clock_in, clock_out = sane.clock_in, flags = private.with_flags(flags, '{outside_window}')
from (
  select id, case when clock_in >= '2000-01-01Z' and clock_in < '2100-01-01Z' then clock_in else created_at end as clock_in
  from public.time_cards as card
  where private.has_wild_dates(card)
) as sane
where time_cards.id = sane.id;

update public.time_cards set flags = private.with_flags(flags, '{changed_since_correction}')
where id in (
  select card_id from public.card_revisions
  group by card_id
  having max(history_id) filter (where kind = 'edit')
    > max(history_id) filter (where kind in ('correction', 'entry'))
);

select private.take_as_paid(user_id, period_start)
from (select distinct user_id, period_start from public.timesheet_marks where kind = 'approval') as approved;

do $$
declare
  running date := private.pay_period_start(private.working_date(private.app_now()));
begin
  create temporary table to_recount as
  select id, user_id, private.pay_period_start(work_date) as period_start
  from public.time_cards as card
  where (work_date >= running or clock_out > private.app_now()) and not exists (
    select from public.timesheet_marks as mark
    where mark.user_id = card.user_id and kind = 'approval'
      and mark.period_start = private.pay_period_start(card.work_date)
  );

  create temporary view recounted_hours as
  select user_id, private.pay_period_start(work_date) as period_start, coalesce(sum(total_hours), 0) as hours
  from public.time_cards
  where voided_at is null
    and (user_id, private.pay_period_start(work_date)) in (select user_id, period_start from to_recount)
  group by 1, 2;

  create temporary table hours_before as select * from recounted_hours;
  update public.time_cards set keeps_total = false where id in (select id from to_recount);

  insert into public.timesheet_recounts (user_id, period_start, hours_before, hours_after)
  select user_id, period_start, hours_before.hours, recounted_hours.hours
  from hours_before join recounted_hours using (user_id, period_start)
  where round(hours_before.hours::numeric, 2) <> round(recounted_hours.hours::numeric, 2);

  drop table to_recount, hours_before cascade;
end
$$;
