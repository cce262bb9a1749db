alter table public.profiles add column deactivated_at timestamptz;

-- Those who have left already get their 30 days from now.
update public.profiles set deactivated_at = private.app_now() where not is_active and first_activated_at is not null;

-- New times or a voiding, from someone who has left, for a card that counts already.
alter table public.time_cards add column held_edit jsonb;

alter table public.submission_deliveries add column hold text check (hold in ('waiting', 'declined'));

-- What was on a leaver's device and is no record: an unfinished form, or a change that was refused.
create table public.left_work (
  id uuid primary key,
  user_id uuid not null references public.profiles,
  title text not null,
  reason text not null,
  details jsonb not null,
  files jsonb not null,
  -- As the device had it, signatures and all. It goes to no device.
  content jsonb,
  edited_at timestamptz not null,
  is_seen boolean not null default false
);
call private.sync_table('left_work');
