-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

drop trigger summarize_ticket_again on public.time_cards;

CREATE OR REPLACE FUNCTION private.inspections_for_verdict(crane uuid)
 RETURNS SETOF uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  with fittings as (
    select fitted_on from public.components join public.hoists on hoists.id = hoist_id
    where equipment_id = crane and fitted_on is not null
  ),
  readings as (
    select
      id, inspected_on, first_signed_at, reading ->> 'hoist_id' as hoist, reading ->> 'key' as key,
      coalesce(reading ->> 'component_id', reading ->> 'part') as part,
      coalesce(reading ->> 'baseline', reading ->> 'baseline_from') is not null
        and reading ->> 'value' ~ '[1-9]' as can_be_baseline,
      array(select sign(inspected_on - fitted_on) from fittings order by fitted_on) as between_fittings
    from public.inspections, jsonb_array_elements(readings) as reading
    where equipment_id = crane and not is_amended
  )
  select id from (
    select
      id, can_be_baseline,
      inspected_on = max(inspected_on) over (partition by hoist, key) as is_on_last_day,
      row_number() over (partition by hoist, key, part order by inspected_on desc, first_signed_at desc) as from_last,
      row_number() over (
        partition by hoist, key, part, between_fittings, can_be_baseline order by inspected_on, first_signed_at
      ) as from_first
    from readings
  ) as ranked
  where (is_on_last_day and from_last = 1) or (can_be_baseline and from_first = 1)
$function$;
revoke all on routine private.inspections_for_verdict(uuid) from public, anon, authenticated;
grant execute on routine private.inspections_for_verdict(uuid) to service_role;

CREATE TRIGGER summarize_ticket_again AFTER UPDATE ON public.time_cards FOR EACH ROW WHEN ((((((old.ticket_id IS DISTINCT FROM new.ticket_id) OR (old.kind IS DISTINCT FROM new.kind)) OR (old.clock_in IS DISTINCT FROM new.clock_in)) OR (old.total_hours IS DISTINCT FROM new.total_hours)) OR (old.voided_at IS DISTINCT FROM new.voided_at))) EXECUTE FUNCTION private.summarize_ticket_of_card();

reset check_function_bodies;
