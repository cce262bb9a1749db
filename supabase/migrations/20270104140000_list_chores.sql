insert into public.chores (id, name, title, runs_every_minute)
select private.mirrored_id('chores', name), name, title, runs_every_minute
from (values
  ('run_schedules', 'Making contract tickets', false),
  ('link_unknown_refs', 'Linking restored work to its tickets', true),
  ('release_finished_sites', 'Taking finished sites off tablets', false),
  ('forget_silent_devices', 'Forgetting unused devices', false),
  ('prune_applied_operations', 'Clearing old sync receipts', false),
  ('prune_latest_operations', 'Clearing the old order of changes', false),
  ('prune_removals', 'Clearing old notices of deletion', false),
  ('prune_schedule_log', 'Clearing the schedule''s old log', false)
) as listed (name, title, runs_every_minute);
