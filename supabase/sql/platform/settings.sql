create policy "admins edit" on public.company_settings
for update to authenticated
using ((select private.is_admin()));

-- The checks that `npm run doctor` cannot make from outside. Only the secret key can call this.
create function public.portal_health() returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  return jsonb_build_object(
    'migrations', array(select version from supabase_migrations.schema_migrations),
    'tables_without_row_rules', array(
      select tablename from pg_catalog.pg_tables where schemaname = 'public' and not rowsecurity
    ),
    'has_private_bucket', exists (select from storage.buckets where id = 'attachments' and not public),
    'admins', (select count(*) from private.active_admins),
    'auto_activate', (select auto_activate from public.company_settings),
    'seconds_since_scheduled_sync', (
      select extract(epoch from private.app_now() - last_scheduled_call_at) from private.quickbase_run
    ),
    'server_time', private.app_now(),
    'chores', (select jsonb_agg(chores order by title) from public.chores),
    'has_quickbase', exists (select from private.quickbase_connection),
    'is_mapping_confirmed', exists (select from private.quickbase_connection where confirmed_at is not null),
    'last_sync_failure', (
      select case status when 'failed' then split_part(error_message, E'\n', 1) end
      from public.sync_logs where status <> 'running' order by started_at desc limit 1
    ),
    'failed_deliveries', (select count(*) from public.submission_deliveries where state = 'failed')
  );
end
$$;

-- The local date for a worker, or else for the company. Few companies set a time zone, so a time card's is used.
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

-- Adds a rule to `rules`, replacing any that start on or after its date.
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

-- The app has this rule too, as `ruleOn`. settings-agreement.test.ts checks that they agree.
create function private.pay_rule_on(day date) returns private.pay_rule
language sql stable set search_path = ''
as $$
  select rule
  from public.company_settings, jsonb_populate_recordset(null::private.pay_rule, pay_rules) as rule
  order by rule.starts_on <= day desc, abs(day - rule.starts_on)
  limit 1
$$;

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
    new.quickbase_mapping := old.quickbase_mapping;
    new.quickbase_state := old.quickbase_state;
  end if;
  if starts_on is null and keeps_values then
    return new;
  end if;

  today := private.working_date(private.app_now());
  starts_on := coalesce(starts_on, greatest(today, latest.starts_on));
  -- One extra day allows for a desk in another time zone.
  if auth.uid() is not null and starts_on < least(private.pay_period_start(today), today - 1) then
    perform private.refuse('A pay rule cannot start before the running pay period.');
  elsif starts_on > today + 366 then
    perform private.refuse('A pay rule can start at most a year from now.');
  end if;

  new.pay_rules := private.with_pay_rule(
    -- Changing only the date moves a rule that has not started yet.
    case when keeps_values and latest.starts_on > today then old.pay_rules - (-1) else old.pay_rules end,
    (starts_on, new.rounding_minutes, new.deduct_breaks, new.workweek_start)
  );
  return new;
end
$$;

create trigger date_pay_rule before update on public.company_settings
for each row execute function private.date_pay_rule();

grant update on public.company_settings to authenticated;
