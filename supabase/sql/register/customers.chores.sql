-- Takes a site off the tablets of people whose last ticket there was completed long enough ago. It reads only the
-- tickets that have reached that age since its last step.
create function private.release_finished_sites() returns boolean
language plpgsql set search_path = ''
as $$
declare
  start private.chore_positions := private.position_of_chore('release_finished_sites');
  days_kept integer := private.declaration_of('sites') ->> 'days_after';
  cutoff timestamptz := private.app_now() - make_interval(days => days_kept);
  -- A site takes its cranes with it, so some cost far more than others. Time bounds a step better than a count.
  stop_at timestamptz := clock_timestamp() + interval '250 milliseconds';
  most integer := 200;
  taken integer := 0;
  ticket record;
begin
  for ticket in
    select id, completed_at, site_id from public.service_tickets
    where (completed_at, id) > (start.reached_at, start.reached_id) and completed_at <= cutoff
    order by completed_at, id
    limit most
  loop
    update public.sites as site set audience = private.audience_of_sites(site)
    where id = ticket.site_id and audience <> '{}';
    perform private.move_chore_to(start.chore, ticket.completed_at, ticket.id);
    taken := taken + 1;
    if clock_timestamp() > stop_at then
      return true;
    end if;
  end loop;
  return taken = most;
end
$$;
