-- What the contracts ask for. The other contracts.*.sql files bring dues and tickets into line with it.

create function private.month_of(day date) returns date
language sql immutable set search_path = ''
as $$ select day - extract(day from day)::integer + 1 $$;

-- Counts calendar months, whatever the days.
create function private.months_between(earlier date, later date) returns integer
language plpgsql immutable set search_path = ''
as $$
begin
  return 12 * (date_part('year', later) - date_part('year', earlier))
    + date_part('month', later) - date_part('month', earlier);
end
$$;

-- The app has this rule too, as `dueDates`. dues-agreement.test.ts checks that they agree.
create function private.due_dates(first_due date, every_months integer, until date, since date default null)
returns setof date
language sql immutable rows 2 set search_path = ''
as $$
  select due_on
  from
    generate_series(
      greatest(0, private.months_between(first_due, since)) / every_months,
      private.months_between(first_due, until) / every_months
    ) as turn,
    lateral (select (first_due + make_interval(months => turn * every_months))::date as due_on) as dated
  where due_on between coalesce(since, first_due) and until
$$;

create trigger follow_merge before insert or update of customer_id on public.contracts
for each row execute function private.follow_merge('customer_id', 'customers');

create trigger follow_merge before insert or update of site_id on public.schedules
for each row execute function private.follow_merge('site_id', 'sites');

create function private.check_contract() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.refuse('A contract cannot end before it starts.') where new.ends_on < new.starts_on;
  return new;
end
$$;

create trigger check_contract before insert or update on public.contracts
for each row execute function private.check_contract();

create view private.schedule_terms as
select schedule.id, contract_id, site_id, job_id, template_id, cranes, first_due, every_months, is_stopped, dated_on,
  starts_on, ends_on, lead_days
from public.schedules as schedule
join public.contracts as contract on contract.id = contract_id;

-- The cranes that contracts apply to. An idle one is among them, so that what it misses is known.
create view private.cranes_in_use as
select id, site_id, bay, unit_number, service_state = 'idle' as is_idle from public.equipment
where kind = 'crane' and merged_into is null and is_active and deleted_at is null and service_state <> 'retired';

-- A list may still name a crane under a duplicate that has been merged into it.
create function private.with_twins(crane uuid) returns uuid[]
language plpgsql stable set search_path = ''
as $$
begin
  return crane || array(select id from public.equipment where merged_into = crane);
end
$$;

-- A schedule that is in force for this crane and inspection on that day, whatever its dates.
create function private.schedule_covering(crane uuid, template text, day date) returns uuid
language sql stable set search_path = ''
as $$
  select terms.id from private.schedule_terms as terms
  join private.cranes_in_use as unit on unit.id = crane and unit.site_id = terms.site_id
  where template_id = template and not is_stopped and day between starts_on and coalesce(ends_on, day)
    and (cranes is null or cranes ?| private.with_twins(crane)::text[])
  order by terms.id limit 1
$$;

-- Each inspection that a schedule asks for at a site between two days. `made_on` is when its ticket is made.
-- A crane has not missed a round that was planned before it came: that is `is_before_arrival`.
-- The app has this rule too, as `datesAsked`. dues-agreement.test.ts checks that they agree.
create function private.dates_asked(site uuid, since date, until date)
returns table (
  crane_id uuid, template_id text, month date, day date, schedule_id uuid, every_months integer, made_on date,
  is_before_arrival boolean
)
language sql stable set search_path = ''
as $$
  select crane.id, terms.template_id, month, day, terms.id, terms.every_months, day - lead_days,
    coalesce(arrived_on > day and (dated_on <= day or arrived_on >= month + interval '1 month'), false)
  from private.schedule_terms as terms
  cross join private.due_dates(first_due, terms.every_months, least(until, ends_on), greatest(since, starts_on)) as day
  cross join private.month_of(day) as month
  join private.cranes_in_use as crane on crane.site_id = site
  left join private.crane_arrivals on equipment_id = crane.id
  where terms.site_id = site and not is_stopped
    and (cranes is null or cranes ?| private.with_twins(crane.id)::text[])
$$;
