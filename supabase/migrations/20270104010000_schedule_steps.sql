-- A day of a schedule for which a run made some of the dues, and then stopped.
create table private.unfinished_days (
  schedule_id uuid not null references public.schedules on delete cascade,
  due_on date not null,
  primary key (schedule_id, due_on)
);

create index on public.dues (schedule_id) where awaits_return;
create index on public.schedules (site_id);
create index on public.sites (merged_into) where merged_into is not null;
create index on public.equipment (merged_into) where merged_into is not null;
