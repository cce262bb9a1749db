-- A pay rule applies from its date on, and a card takes the rule of its work date.

create function private.pay_period_start(day date) returns date
language sql immutable set search_path = ''
as $$ select day - ((day - date '2025-01-01') % 14 + 14) % 14 $$;

-- The date where someone works, or else the company. Few set its time zone, so cards stand in for it.
create function private.working_date(instant timestamptz, worker uuid default null) returns date
language plpgsql stable set search_path = ''
as $$
begin
  return (instant at time zone coalesce(
    (select time_zone from public.time_cards where user_id = worker order by clock_in desc limit 1),
    (select nullif(time_zone, 'UTC') from public.company_settings),
    (select time_zone from public.time_cards order by txid desc limit 1),
    'UTC'
  ))::date;
exception when invalid_parameter_value then
  return (instant at time zone 'UTC')::date;
end
$$;

create type private.pay_rule as (
  starts_on date,
  rounding_minutes integer,
  deduct_breaks boolean,
  workweek_start integer
);

alter table public.company_settings
  alter column rounding_minutes set default 0,
  alter column deduct_breaks set default true,
  -- Every rule, earliest first. The three columns of the same names hold the last one.
  add column pay_rules jsonb not null default '[]',
  -- Given with a change of rule, to date it. It is never stored.
  add column rule_starts_on date,
  -- An older app counts hours differently, so it may neither approve nor issue.
  add column oldest_payroll_app text not null default '0.2.0';

-- `rules`, with `added` in place of all that start on or after its date.
create function private.with_pay_rule(rules jsonb, added private.pay_rule) returns jsonb
language sql immutable set search_path = ''
as $$
  select case
    when (kept -> -1) - 'starts_on' = to_jsonb(added) - 'starts_on' then kept
    else kept || to_jsonb(added)
  end
  from (
    select coalesce(jsonb_agg(rule order by starts_on), '[]') as kept
    from jsonb_populate_recordset(null::private.pay_rule, rules) as rule
    where starts_on < added.starts_on
  ) as earlier
$$;

-- The twin of `ruleOn` in src/shared/time/pay-rule.ts.
create function private.pay_rule_on(day date) returns private.pay_rule
language sql stable set search_path = ''
as $$
  select rule
  from public.company_settings, jsonb_populate_recordset(null::private.pay_rule, pay_rules) as rule
  order by rule.starts_on <= day desc, abs(day - rule.starts_on)
  limit 1
$$;

drop trigger record_pay_rule on public.company_settings;
drop function private.record_pay_rule;

-- Dates the rules that a company has had. One that never chose a rounding counts minutes from the
-- running pay period on, and one that has no user yet starts with today's defaults.
do $$
declare
  beginning constant date := '2000-01-01';
  rules jsonb := '[]';
  rule private.pay_rule;
  running date := private.pay_period_start(private.working_date(private.app_now()));
  is_new boolean := not exists (select from public.profiles) and (select count(*) = 1 from private.pay_rules);
  chose_rounding boolean := exists (select from private.pay_rules where rounding_minutes <> 60);
begin
  for rule in
    select
      case when isfinite(effective_from) then private.working_date(effective_from) else beginning end,
      rounding_minutes, deduct_breaks, workweek_start
    from private.pay_rules
    order by id
  loop
    rules := private.with_pay_rule(rules, rule);
  end loop;
  update public.company_settings set pay_rules = rules where true;

  if is_new then
    rules := private.with_pay_rule(rules, (beginning, 0, true, 3));
  elsif not chose_rounding then
    for rule in
      select day, 0, deduct_breaks, workweek_start
      from generate_series(0, 14) as days, lateral (select running + days as day) as dated,
        private.pay_rule_on(day)
      order by day
    loop
      rules := private.with_pay_rule(rules, rule);
    end loop;
  end if;

  rule := jsonb_populate_record(null::private.pay_rule, rules -> -1);
  update public.company_settings
  set pay_rules = rules, rounding_minutes = rule.rounding_minutes, deduct_breaks = rule.deduct_breaks
  where true;
end
$$;

drop table private.pay_rules;

create function private.date_pay_rule() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  starts_on date := new.rule_starts_on;
  latest private.pay_rule := jsonb_populate_record(null::private.pay_rule, old.pay_rules -> -1);
  keeps_values boolean := (new.rounding_minutes, new.deduct_breaks, new.workweek_start)
    = (old.rounding_minutes, old.deduct_breaks, old.workweek_start);
  today date;
begin
  new.rule_starts_on := null;
  new.pay_rules := old.pay_rules;
  if auth.uid() is not null then
    new.oldest_payroll_app := old.oldest_payroll_app;
  end if;
  if starts_on is null and keeps_values then
    return new;
  end if;

  today := private.working_date(private.app_now());
  starts_on := coalesce(starts_on, greatest(today, latest.starts_on));
  -- The day to spare is for a desk in another time zone.
  if auth.uid() is not null and starts_on < least(private.pay_period_start(today), today - 1) then
    perform private.refuse('A pay rule cannot start before the running pay period.');
  elsif starts_on > today + 366 then
    perform private.refuse('A pay rule can start at most a year from now.');
  end if;

  new.pay_rules := private.with_pay_rule(
    -- A new date alone moves a rule that has yet to start.
    case when keeps_values and latest.starts_on > today then old.pay_rules - (-1) else old.pay_rules end,
    (starts_on, new.rounding_minutes, new.deduct_breaks, new.workweek_start)
  );
  return new;
end
$$;

create trigger date_pay_rule before update on public.company_settings
for each row execute function private.date_pay_rule();
