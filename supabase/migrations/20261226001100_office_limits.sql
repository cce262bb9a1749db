-- Only what a write changes is checked: QuickBase may hold more in a field than the app would take.
create or replace function private.check_lengths() returns trigger
language plpgsql set search_path = ''
as $$
declare
  written jsonb := to_jsonb(new);
  before jsonb := to_jsonb(old);
begin
  for at in 0..tg_nargs - 1 by 3 loop
    continue when written -> tg_argv[at] = before -> tg_argv[at];
    if length(coalesce(written -> tg_argv[at] ->> 'address', written ->> tg_argv[at])) > tg_argv[at + 2]::integer
      or length(written ->> tg_argv[at]) > 6 * tg_argv[at + 2]::integer
    then
      raise data_exception using message = format(
        '%s can be at most %s characters long.',
        tg_argv[at + 1],
        to_char(tg_argv[at + 2]::integer, 'FM9,999,999')
      );
    end if;
  end loop;
  return new;
end
$$;

create trigger check_lengths before insert or update on public.service_tickets
for each row when (auth.uid() is not null) execute function private.check_lengths(
  'ticket_number', 'Ticket Number', 100,
  'title', 'Title', 500,
  'description', 'Description', 10000,
  'site_name', 'Site', 500,
  'equipment_name', 'Equipment', 500
);

create trigger check_lengths before insert or update on public.jobs
for each row when (auth.uid() is not null) execute function private.check_lengths(
  'job_number', 'Job Number', 100,
  'job_name', 'Job Name', 500,
  'customer_name', 'Customer', 500,
  'site_location', 'Site Location', 500,
  'job_status', 'Job Status', 500,
  'job_type', 'Job Type', 500,
  'units_assigned', 'Units Assigned', 500
);

create trigger check_lengths before update on public.defects
for each row execute function private.check_lengths('certification_note', 'The note', 1000);
