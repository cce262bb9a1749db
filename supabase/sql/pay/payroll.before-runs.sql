-- Hours that were approved before payroll runs existed count as paid. Such an approval can arrive late.

-- Devices cannot read some cards with such dates, and the others hold too many minutes to count.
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
        -- When a key repeats, the last value is kept. In this order, that is the earliest change.
        select jsonb_object_agg(key, value order by change.id desc) as old_values
        from public.row_history as change, jsonb_each(change.old_values)
        where row_id = card.id and outcome = 'applied' and recorded_at > instant
      ) as undone,
      jsonb_populate_record(card, coalesce(undone.old_values, '{}')) as earlier
    where card.created_at <= instant and not private.has_wild_dates(earlier)
  )
$$;

create function private.minutes_by_pay_code(cards public.time_cards[], period_start date)
returns table (week_start date, pay_code text, minutes integer)
language sql stable set search_path = ''
as $$
  select week_start, pay_code, round(sum(minutes))::integer from private.minutes_by_kind(cards, period_start)
  group by 1, 2
$$;

create function private.minutes_short(approval public.timesheet_marks, cards public.time_cards[])
returns numeric
language sql immutable set search_path = ''
as $$
  select round((approval.hours - coalesce(sum(total_hours), 0))::numeric * 60)
  from unnest(cards)
  where voided_at is null and work_date between approval.period_start and approval.period_start + 13
$$;

-- An approval holds only a total, and its cards may have changed since. So this finds the nearest moment at which
-- the cards had that total, and records those hours as paid. Any difference goes into regular hours.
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
