-- What has been paid. A run never changes. A later run corrects any mistake in it.

-- A timesheet's minutes now, by workweek, pay code and kind of time.
create function private.minutes_earned(worker uuid, period date)
returns table (week_start date, pay_code text, kind text, minutes numeric)
language sql stable set search_path = ''
as $$
  select * from private.minutes_by_kind(private.cards_for_period(worker, period), period)
  union all
  select
    day - (extract(dow from day)::integer - workweek_start + 7) % 7,
    case when kind in ('holiday', 'unpaid') then kind else 'leave' end, kind, minutes
  from private.days_off(worker, period, private.pay_period_end(period))
$$;

-- Those minutes, less the ones that have been paid. Where a payment names no kind, its week's kinds count together.
create function private.minutes_owed(worker uuid, period date)
returns table (week_start date, pay_code text, kind text, minutes integer)
language sql stable set search_path = ''
as $$
  with entries as (
    select *, 0 as paid from private.minutes_earned(worker, period)
    union all
    select week_start, pay_code, kind, 0, minutes from public.payroll_lines
    where user_id = worker and period_start = period
  ),
  marked as (
    select *, sum(paid) filter (where kind is null) over (partition by week_start, pay_code) <> 0 as is_undivided
    from entries
  )
  select week_start, pay_code, case when is_undivided is not true then kind end, (round(sum(minutes)) - sum(paid))::int
  from marked
  group by 1, 2, 3
  having round(sum(minutes)) <> sum(paid)
$$;

create function private.keep_former_epoch() returns trigger
language plpgsql set search_path = ''
as $$
begin
  insert into private.former_epochs values (old.epoch) on conflict do nothing;
  return null;
end
$$;

create trigger keep_former_epoch after update on private.sync_epoch
for each row when (old.epoch <> new.epoch) execute function private.keep_former_epoch();

-- True for a payroll or billing run that was confirmed, and then lost in a restore. Its acceptance shows that, or else
-- the epoch that its desk added. A second restore from one backup has no record of the epoch that came between.
create function private.is_restored_run(fields jsonb) returns boolean
language sql stable set search_path = ''
as $$
  select private.is_replay()
    or exists (select from private.former_epochs where epoch::text = fields ->> 'epoch')
$$;

-- A run must pay each timesheet that it names exactly what the server says is owed.
create function private.check_payroll_run(run public.payroll_runs, lines public.payroll_lines[]) returns void
language plpgsql set search_path = ''
as $$
declare
  latest public.payroll_runs := (select issued from public.payroll_runs as issued order by number desc limit 1);
begin
  if run.number is distinct from coalesce(latest.number, 0) + 1 then
    perform private.refuse(format(
      '%s has just issued run %s. Look at what is still owed.', latest.issuer_name, latest.number
    ));
  elsif cardinality(lines) = 0 then
    perform private.refuse('Nothing is owed.');
  end if;

  perform private.refuse(format(
    'The server has other hours for %s than this computer. Sync, and look at them again.',
    private.name_of(sheet.user_id)
  ))
  from (
    select user_id, period_start,
      array_agg(concat_ws(' ', week_start, pay_code, kind, minutes) order by week_start, pay_code, kind) as paid
    from unnest(lines)
    group by 1, 2
  ) as sheet
  where sheet.period_start <> private.pay_period_start(sheet.period_start) or sheet.paid <> array(
    select concat_ws(' ', week_start, pay_code, kind, minutes)
    from private.minutes_owed(sheet.user_id, sheet.period_start)
    order by week_start, pay_code, kind
  );
end
$$;

create function private.issue_payroll_run(row_id uuid, fields jsonb, base_version integer)
returns integer
language plpgsql set search_path = ''
as $$
declare
  run public.payroll_runs := jsonb_populate_record(null::public.payroll_runs, fields);
  lines public.payroll_lines[] := array(
    select line from jsonb_populate_recordset(null::public.payroll_lines, fields -> 'lines') as line
  );
begin
  perform private.require_desk('payroll');
  -- The lock makes two desks take turns, so the second sees what the first has paid.
  perform pg_advisory_xact_lock(hashtextextended('payroll', 0));
  if exists (select from public.payroll_runs where id = row_id) then
    return 1;
  end if;

  -- A run that was lost in a restore has already been paid.
  if not private.is_restored_run(fields) then
    -- An app that is too old gets no data, so its run would leave out recent hours.
    if private.is_older_version(fields ->> 'app_version', private.oldest_app()) then
      perform private.refuse(format('Update this app to version %s or later to issue payroll.', private.oldest_app()));
    end if;
    perform private.check_payroll_run(run, lines);
    perform private.require_desks_synced_since_restore('payroll');
  end if;

  insert into public.payroll_runs (id, number, period_start, issued_by, issuer_name, issued_at, content)
  values (
    row_id, run.number, run.period_start, auth.uid(), private.name_of(auth.uid()), private.edit_time(), run.content
  );
  insert into public.payroll_lines (id, run_id, user_id, period_start, week_start, pay_code, kind, minutes)
  select
    private.mirrored_id(row_id::text, concat_ws(' ', user_id, period_start, week_start, pay_code, kind)),
    row_id, user_id, period_start, week_start, pay_code, kind, minutes
  from unnest(lines);
  return 1;
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('payroll.issue', 1, 'issue_payroll_run');
