-- OSHA's rule for overhead cranes does not cover them, so they are a type of their own.
alter table public.equipment
  drop constraint equipment_crane_type_check,
  add check (crane_type in ('bridge', 'underhung', 'gantry', 'jib', 'monorail', 'hoist'));
