-- The columns of a card that are the server's to decide, whatever the caller sent for them.

-- The job that the card's ticket had when the card was put on it.
alter table public.time_cards add column ticket_job_id uuid;
create index on public.card_revisions (card_id);

-- Unstamped: only an app that stores this column needs it, and that one fills it in.
alter table public.time_cards disable trigger user;
update public.time_cards as card set ticket_job_id = ticket.job_id
from public.service_tickets as ticket
where ticket.id = card.ticket_id and ticket.job_id is not null;
alter table public.time_cards enable trigger user;

-- A card can arrive days after it was made, and its ticket may have been given another job since.
create function private.job_at_edit_time(ticket_id uuid) returns uuid
language plpgsql stable set search_path = ''
as $$
begin
  return coalesce(
    (
      select (old_values ->> 'job_id')::uuid from public.row_history
      where row_id = ticket_id and outcome = 'applied' and old_values ->> 'job_id' is not null
        and recorded_at > private.edit_time()
      order by id
      limit 1
    ),
    (select job_id from public.service_tickets where id = ticket_id)
  );
end
$$;

create function private.give_cards_their_first_job() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.time_cards set ticket_job_id = new.job_id where ticket_id = new.id and ticket_job_id is null;
  return null;
end
$$;

create trigger give_cards_their_first_job after update on public.service_tickets
for each row when (old.job_id is null and new.job_id is not null)
execute function private.give_cards_their_first_job();

create function private.check_card_dates() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if (new.clock_in, new.clock_out) is distinct from (old.clock_in, old.clock_out)
    and (new.clock_in < '2000-01-01Z' or greatest(new.clock_in, new.clock_out) >= '2100-01-01Z')
  then
    perform private.refuse('A time card must lie between the years 2000 and 2099.');
  end if;

  if tg_op = 'UPDATE' and new.clock_out is null and new.voided_at is null
    and (old.clock_out is not null or old.voided_at is not null)
    and (auth.uid() <> new.user_id or private.current_operation() ? 'reason')
  then
    perform private.refuse('Out Time is required. The office cannot put someone back on the clock.');
  end if;
  return new;
end
$$;

create trigger check_dates before insert or update on public.time_cards
for each row execute function private.check_card_dates();

-- What a technician's own change deserves. `old` is all nulls for a new card.
create function private.own_change_flags(old public.time_cards, new public.time_cards) returns text[]
language plpgsql stable set search_path = ''
as $$
declare
  changed text[] := private.keys_of(private.differing_fields(to_jsonb(new), coalesce(to_jsonb(old), '{}')));
  sets_times boolean := changed && '{clock_in, clock_out, break_minutes}';
  -- Clocking out of a card is no change to what the office wrote on it.
  is_second_thought boolean := 'clock_in' = any (changed)
    or (old.clock_out is not null and (sets_times or changed && '{ticket_id, job_id, notes, voided_at}'));
  arrival public.time_cards := new;
begin
  arrival.clock_in := private.app_now();
  return private.sender_flags() || private.window_flags(new.clock_in) || private.window_flags(old.clock_in)
    || array[
      -- By the server's clock, which no tablet can set back.
      case when sets_times and private.work_date(arrival) > new.work_date + 7 then 'arrived_late' end,
      case when is_second_thought and private.current_operation() ->> 'reason' is null and exists (
        select from public.card_revisions where card_id = new.id and kind in ('correction', 'entry')
      ) then 'changed_since_correction' end
    ];
end
$$;

create or replace function private.derive_time_card() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  -- Another card, a ticket or a rule has changed, and nobody has touched this card.
  is_knock_on boolean := pg_trigger_depth() > 1;
  is_correction boolean := not is_knock_on and coalesce(private.current_operation() ? 'reason', false);
  has_new_times boolean := (new.clock_in, new.clock_out, new.break_minutes)
    is distinct from (old.clock_in, old.clock_out, old.break_minutes);
  is_restored boolean := old.voided_at is not null and new.voided_at is null;
  rule private.pay_rule;
begin
  -- One person's cards are counted together, so they change one transaction at a time.
  perform pg_advisory_xact_lock(hashtextextended('cards of ' || new.user_id, 0));

  if not private.is_trusted_write() then
    new.flags := coalesce(old.flags, '{}');
    new.unknown_refs := old.unknown_refs;
  end if;
  new.created_at := coalesce(old.created_at, private.app_now());
  new.time_zone := coalesce(new.time_zone, (select time_zone from public.company_settings));
  new.work_date := private.work_date(new);
  new.keeps_total := not has_new_times and not is_restored and old.keeps_total and (new.keeps_total or auth.uid() is not null);

  if tg_op = 'INSERT' or new.ticket_id is distinct from old.ticket_id then
    new.ticket_job_id := private.job_at_edit_time(new.ticket_id);
    new.flags := private.with_flags(new.flags, private.ticket_flags(new.ticket_id, new.user_id, new.unknown_refs));
  elsif not is_knock_on then
    new.ticket_job_id := old.ticket_job_id;
  end if;

  if is_correction then
    new.flags := array_remove(new.flags, 'changed_since_correction');
  end if;
  -- The mark outlasts the time itself: a card that was written ahead is no record of work.
  if not new.keeps_total and (has_new_times or is_correction or old.keeps_total) then
    new.flags := private.with_flags(
      array_remove(new.flags, 'future'),
      array[case when new.clock_out > private.app_now() + interval '5 minutes' then 'future' end]
    );
  end if;

  if new.keeps_total then
    new.rounding_minutes := old.rounding_minutes;
    new.deduct_breaks := old.deduct_breaks;
    new.workweek_start := old.workweek_start;
    new.total_hours := old.total_hours;
  else
    rule := private.pay_rule_on(new.work_date);
    new.rounding_minutes := rule.rounding_minutes;
    new.deduct_breaks := rule.deduct_breaks;
    new.workweek_start := rule.workweek_start;
    new.total_hours := private.total_hours(new);
  end if;

  if auth.uid() = new.user_id and not is_knock_on and new is distinct from old then
    new.flags := private.with_flags(new.flags, private.own_change_flags(old, new));
  end if;
  return new;
end
$$;

-- In this and the next, the update only wakes `derive`, which works the figure out.
create function private.recount_overlapped_cards() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  span tstzrange;
begin
  for span in select private.claimed_span(old) union select private.claimed_span(new) loop
    update public.time_cards as other set total_hours = null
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
  (old.clock_in, old.clock_out, old.voided_at, old.flags, old.keeps_total)
    is distinct from (new.clock_in, new.clock_out, new.voided_at, new.flags, new.keeps_total)
)
execute function private.recount_overlapped_cards();

create function private.recount_under_new_rule() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.time_cards set total_hours = null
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

-- A total that moved because of another card or a new rule is nobody's edit of this one.
drop trigger publish on public.row_history;
create trigger publish after insert on public.row_history
for each row when (
  new.table_name = 'time_cards'
  and new.new_values - '{total_hours, rounding_minutes, deduct_breaks, workweek_start, ticket_job_id}'::text[] <> '{}'
)
execute function private.publish_new_revision();
