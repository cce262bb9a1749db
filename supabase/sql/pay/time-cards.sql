create policy "create own cards" on public.time_cards
for insert to authenticated
with check (user_id = (select auth.uid()) and (select private.is_active()));

create policy "edit own cards, or all as admin" on public.time_cards
for update to authenticated
using (
  (user_id = (select auth.uid()) and (select private.is_active())) or (select private.is_admin())
);

-- Overtime depends on the work date, so the date always comes from the card's own times.
-- The app has this rule too, as `localDate`. cards-agreement.test.ts checks that they agree.
create function private.work_date(card public.time_cards) returns date
language plpgsql stable set search_path = ''
as $$
declare
  utc_date date := (card.clock_in at time zone 'UTC')::date;
begin
  return (card.clock_in at time zone card.time_zone)::date;
exception when invalid_parameter_value then
  -- A device can know a newer time zone name than this server. The card must still be accepted.
  return case when abs(card.work_date - utc_date) <= 1 then card.work_date else utc_date end;
end
$$;

-- Every step that runs before a card is stored, in order.
create function private.prepare_time_card() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if tg_op = 'DELETE' then
    perform private.refuse('A time card is never deleted. Void it, with a reason.');
  elsif tg_op = 'UPDATE' then
    new.time_zone := old.time_zone;
  end if;
  if new.ticket_id is distinct from old.ticket_id then
    new.ticket_id := private.current_ticket(new.ticket_id);
  end if;
  perform private.check_card_dates(old, new);
  perform private.check_card_rules(old, new);
  return private.with_derived_columns(old, new);
end
$$;

create trigger prepare before insert or update or delete on public.time_cards
for each row execute function private.prepare_time_card();

-- Here and below, `old` is all nulls for a new card.
create function private.check_card_rules(old public.time_cards, new public.time_cards) returns void
language plpgsql set search_path = ''
as $$
begin
  if new.id <> old.id or new.user_id <> old.user_id then
    perform private.refuse('A time card cannot be moved to another person.');
  end if;
  if new.clock_out < new.clock_in then
    perform private.refuse('Out Time cannot be before In Time.');
  end if;
  if new.voided_at is not null and coalesce(trim(new.void_reason), '') = '' then
    perform private.refuse('Voiding a time card needs a reason.');
  end if;
  if old.voided_at is not null and new.voided_at is null and not private.acts_for('payroll') then
    perform private.refuse('Only an administrator can restore a voided time card.');
  end if;
end
$$;

-- Sets the columns that only the server decides, whatever the caller sent for them.
create function private.with_derived_columns(old public.time_cards, new public.time_cards) returns public.time_cards
language plpgsql set search_path = ''
as $$
declare
  -- True if a trigger made this write, because another card, a ticket or a rule changed.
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
    new.held_edit := old.held_edit;
  end if;

  new.created_at := coalesce(old.created_at, private.arrival_time());
  new.time_zone := coalesce(new.time_zone, (select time_zone from public.company_settings));
  new.work_date := private.work_date(new);
  new.keeps_total := not has_new_times and not is_restored and old.keeps_total
    and (new.keeps_total or auth.uid() is not null);
  new.keeps_overlap := not has_new_times and old.keeps_overlap;

  if old.id is null or new.ticket_id is distinct from old.ticket_id then
    new.ticket_job_id := private.job_at_edit_time(new.ticket_id);
    new.flags := case
      when old.unknown_refs ? 'ticket_id' then private.flags_once_linked(new.flags, new.ticket_id)
      else private.with_flags(new.flags, private.ticket_flags(new.ticket_id, new.user_id, new.unknown_refs))
    end;
  elsif not is_knock_on then
    new.ticket_job_id := old.ticket_job_id;
  end if;

  if has_new_times and auth.uid() = new.user_id then
    new.flags := private.with_flags(new.flags, array[case when private.has_left(new.user_id) then 'unaccepted' end]);
  end if;
  if is_correction then
    new.flags := array_remove(new.flags, 'changed_since_correction');
  end if;
  -- The `future` flag stays after the time has passed, because a card written in advance does not prove any work.
  if not new.keeps_total and (has_new_times or is_correction or old.keeps_total) then
    new.flags := private.with_flags(
      array_remove(new.flags, 'future'),
      array[case when new.clock_out > private.arrival_time() + interval '5 minutes' then 'future' end]
    );
  end if;

  if new.keeps_total then
    new.rounding_minutes := old.rounding_minutes;
    new.deduct_breaks := old.deduct_breaks;
    new.workweek_start := old.workweek_start;
  else
    rule := private.pay_rule_on(new.work_date);
    new.rounding_minutes := rule.rounding_minutes;
    new.deduct_breaks := rule.deduct_breaks;
    new.workweek_start := rule.workweek_start;
  end if;
  new.total_hours := old.total_hours;

  if auth.uid() = new.user_id and not is_knock_on and new is distinct from old then
    new.flags := private.with_flags(new.flags, private.own_change_flags(old, new));
  end if;
  new.flags := private.as_first_noted(new.id, new.flags);
  -- This comes last, because a flag can hold a card out of pay.
  if not new.keeps_total then
    new.total_hours := private.total_hours(new);
  end if;
  return new;
end
$$;

create trigger record_history after update on public.time_cards
for each row when (old.version <> new.version) execute function private.record_history();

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

create function private.check_card_dates(old public.time_cards, new public.time_cards) returns void
language plpgsql set search_path = ''
as $$
begin
  if (new.clock_in, new.clock_out) is distinct from (old.clock_in, old.clock_out)
    and (new.clock_in < '2000-01-01Z' or greatest(new.clock_in, new.clock_out) >= '2100-01-01Z')
  then
    perform private.refuse('A time card must be between the years 2000 and 2099.');
  end if;

  if new.clock_out is null and new.voided_at is null
    and (old.clock_out is not null or old.voided_at is not null)
    and (auth.uid() <> new.user_id or private.current_operation() ? 'reason')
  then
    perform private.refuse('Out Time is required. The office cannot put someone back on the clock.');
  end if;
end
$$;

-- The flags for a technician's change to their own card.
-- The app has part of this rule too, as `flagsAfterEdit`. cards-agreement.test.ts checks that they agree.
create function private.own_change_flags(old public.time_cards, new public.time_cards) returns text[]
language plpgsql stable set search_path = ''
as $$
declare
  changed text[] := private.keys_of(private.differing_fields(to_jsonb(new), coalesce(to_jsonb(old), '{}')));
  sets_times boolean := changed && '{clock_in, clock_out, break_minutes}';
  -- Clocking out does not count as changing what the office wrote on the card.
  is_second_thought boolean := 'clock_in' = any (changed)
    or (old.clock_out is not null and (sets_times or changed && '{kind, ticket_id, job_id, notes, voided_at}'));
  arrival public.time_cards := new;
begin
  arrival.clock_in := private.app_now();
  return private.sender_flags() || private.window_flags(new.clock_in) || private.window_flags(old.clock_in)
    || array[
      -- Uses the server's clock, which a tablet cannot set back.
      case when sets_times and private.work_date(arrival) > new.work_date + 7 then 'arrived_late' end,
      case when is_second_thought and private.current_operation() ->> 'reason' is null and exists (
        select from public.card_revisions where card_id = new.id and kind in ('correction', 'entry')
      ) then 'changed_since_correction' end
    ];
end
$$;

grant insert, update on public.time_cards to authenticated;
