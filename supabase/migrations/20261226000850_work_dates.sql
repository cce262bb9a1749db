-- Overtime goes by the work date, so nobody may choose it apart from the card's times.
create or replace function private.work_date(card public.time_cards) returns date
language plpgsql stable set search_path = ''
as $$
declare
  utc_date date := (card.clock_in at time zone 'UTC')::date;
begin
  return (card.clock_in at time zone card.time_zone)::date;
exception when invalid_parameter_value then
  -- A device can know a newer zone name than this server. That must not cost anyone a card.
  return case when abs(card.work_date - utc_date) <= 1 then card.work_date else utc_date end;
end
$$;

create function private.keep_time_zone() returns trigger
language plpgsql set search_path = ''
as $$
begin
  new.time_zone := old.time_zone;
  return new;
end
$$;

-- Named to fire before `derive`.
create trigger card_keeps_zone before update of time_zone on public.time_cards
for each row execute function private.keep_time_zone();
