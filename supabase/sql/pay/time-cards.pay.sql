-- What a card pays.

-- The app has this rule too, in src/shared/pay/time-cards/paid-minutes.ts.
-- pay-property.test.ts checks that they agree.
create function private.total_hours(card public.time_cards) returns numeric
language plpgsql stable set search_path = ''
as $$
declare
  own integer;
  meal integer := case when card.break_minutes >= 30 then card.break_minutes else 0 end;
  step integer := greatest(card.rounding_minutes, 1);
begin
  if card.clock_out is null then
    return null;
  end if;
  own := private.own_minutes(card);
  meal := case when card.deduct_breaks then greatest(meal, private.meal_of_others(card, own)) else 0 end;
  return round(round(greatest(0, own - meal)::numeric / step) * step / 60, 6);
end
$$;

-- The longest card that is paid. It also limits how far back to look for an overlapping card.
create function private.longest_card() returns interval
language sql immutable
as $$ select interval '744 hours' $$;

-- The whole minutes that a card covers. Null if it is open, or flagged as not to be paid.
create function private.claimed_span(card public.time_cards) returns tstzrange
language sql stable set search_path = ''
as $$
  select tstzrange(starts, ends)
  from date_trunc('minute', card.clock_in) as starts, date_trunc('minute', card.clock_out) as ends
  where ends - starts <= private.longest_card() and not card.flags && '{future, unaccepted}'
$$;

-- The card that began first is counted first, or else the longer.
create function private.is_counted_before(one public.time_cards, other public.time_cards) returns boolean
language sql stable set search_path = ''
as $$
  select case
    when date_trunc('minute', one.clock_in) <> date_trunc('minute', other.clock_in) then one.clock_in < other.clock_in
    when one.keeps_overlap <> other.keeps_overlap then one.keeps_overlap
    when not one.keeps_overlap and date_trunc('minute', one.clock_out) <> date_trunc('minute', other.clock_out)
      then one.clock_out > other.clock_out
    else one.id < other.id
  end
$$;

-- The part of a later card's meal that lies in this card's last `own` minutes. A meal is taken to be at its card's end.
create function private.meal_of_others(card public.time_cards, own integer) returns integer
language plpgsql stable set search_path = ''
as $$
declare
  span tstzrange := private.claimed_span(card);
  minute interval := '1 minute';
begin
  return (
    select extract(epoch from max(
      least(upper(theirs), upper(span))
      - greatest(upper(theirs) - other.break_minutes * minute, lower(theirs), upper(span) - own * minute)
    )) / 60
    from public.time_cards as other, private.claimed_span(other) as theirs
    where other.user_id = card.user_id and other.id <> card.id and other.voided_at is null
      and other.clock_in >= lower(span) and other.clock_in < upper(span) and other.break_minutes >= 30
      and not other.keeps_total and not (other.keeps_overlap and card.keeps_overlap)
      and not isempty(theirs) and private.is_counted_before(card, other)
  );
end
$$;

-- A minute that two cards share is paid on the card whose total is frozen, or else on the one that began first.
create function private.own_minutes(card public.time_cards) returns integer
language plpgsql stable set search_path = ''
as $$
declare
  span tstzrange := private.claimed_span(card);
  taken tstzmultirange;
begin
  select coalesce(range_agg(private.claimed_span(other)), '{}') into taken
  from public.time_cards as other
  where other.user_id = card.user_id and other.id <> card.id and other.voided_at is null
    and other.clock_in >= lower(span) - private.longest_card() and other.clock_in < upper(span)
    and other.clock_out > lower(span)
    and (other.keeps_total or private.is_counted_before(other, card));

  return (
    select coalesce(sum(extract(epoch from upper(part) - lower(part))) / 60, 0)
    from unnest(tstzmultirange(coalesce(span, 'empty')) - taken) as part
  );
end
$$;

-- A pay period's regular and overtime minutes, from one person's cards for it and for the six days before it.
-- The app has this rule too, in src/shared/pay/timesheets/overtime.ts. pay-property.test.ts checks that they agree.
create function private.minutes_by_kind(cards public.time_cards[], period_start date)
returns table (week_start date, pay_code text, kind text, minutes numeric)
language sql stable set search_path = ''
as $$
  with counted as (
    select
      row_number() over (order by clock_in, id) as place,
      kind, work_date,
      work_date - (extract(dow from work_date)::integer - workweek_start + 7) % 7 as week_start,
      round(coalesce(total_hours, 0)::numeric * 60, case when keeps_total then 6 else 0 end) as minutes
    from unnest(cards)
    where voided_at is null and work_date between period_start - 6 and private.pay_period_end(period_start)
  ),
  split as (
    select card.week_start, kind, card.minutes, least(card.minutes, greatest(0, 2400 - before.minutes)) as regular
    from counted as card,
      lateral (
        select min(week_start) as since from counted
        where place <= card.place and week_start + 6 >= card.work_date
      ) as week,
      lateral (
        select coalesce(sum(minutes), 0) as minutes from counted
        where place < card.place and work_date >= week.since
      ) as before
    where card.work_date >= period_start
  )
  select week_start, coded.pay_code, kind, sum(coded.minutes)
  from split, lateral (values ('regular', regular), ('overtime', minutes - regular)) as coded (pay_code, minutes)
  group by 1, 2, 3
$$;

create function private.cards_for_period(worker uuid, period_start date) returns public.time_cards[]
language sql stable set search_path = ''
as $$
  select array(
    select card from public.time_cards as card
    where user_id = worker and clock_in between period_start - 8 and period_start + 16
  )
$$;

-- A change to one card can move minutes to or from the cards that it overlaps.
create function private.recount_overlapped_cards() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  span tstzrange;
begin
  for span in select private.claimed_span(old) union select private.claimed_span(new) loop
    update public.time_cards as other set total_hours = private.total_hours(other)
    where user_id = new.user_id and id <> new.id and voided_at is null and not keeps_total
      and clock_in >= lower(span) - private.longest_card() and clock_in < upper(span)
      and case when clock_out > lower(span) then total_hours <> private.total_hours(other)::float8 end;
  end loop;
  return null;
end
$$;

create trigger recount_after_insert after insert on public.time_cards
for each row execute function private.recount_overlapped_cards();

create trigger recount_after_update after update on public.time_cards
for each row when (
  old.clock_in is distinct from new.clock_in or old.clock_out is distinct from new.clock_out
  or old.break_minutes is distinct from new.break_minutes or old.voided_at is distinct from new.voided_at
  or old.flags is distinct from new.flags or old.keeps_total is distinct from new.keeps_total
)
execute function private.recount_overlapped_cards();

-- Gives each affected card the rule that now applies to its date. As on any write, its total follows.
create function private.recount_under_new_rule() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.time_cards set (rounding_minutes, deduct_breaks, workweek_start) = (
    select rule.rounding_minutes, rule.deduct_breaks, rule.workweek_start from private.pay_rule_on(work_date) as rule
  )
  where not keeps_total and work_date >= (
    select min((rule ->> 'starts_on')::date)
    from jsonb_array_elements(old.pay_rules || new.pay_rules) as rule
    where not (old.pay_rules @> jsonb_build_array(rule) and new.pay_rules @> jsonb_build_array(rule))
  );
  return null;
end
$$;

create trigger recount_under_new_rule after update on public.company_settings
for each row when (old.pay_rules <> new.pay_rules) execute function private.recount_under_new_rule();
