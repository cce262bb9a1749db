-- Schedules the server's chores, the QuickBase sync and the delivery sweep on a hosted project. Safe to run again.
-- It is no migration, because it needs two secrets of the project's own in Vault first:
--
--   select vault.create_secret('https://<project>.supabase.co', 'portal_project_url');
--   select vault.create_secret('<the SCHEDULE_SECRET of the functions>', 'portal_schedule_secret');

create extension if not exists pg_cron;
create extension if not exists pg_net with schema extensions;

create or replace function private.call_function(function_name text) returns bigint
language sql set search_path = ''
as $$
  select net.http_post(
    url := project_url.decrypted_secret || '/functions/v1/' || function_name,
    headers := jsonb_build_object(
      'Content-Type', 'application/json',
      'x-schedule-secret', schedule_secret.decrypted_secret
    ),
    -- The default of 5 s would hang up on a call that is still at work.
    timeout_milliseconds := 150000
  )
  from vault.decrypted_secrets as project_url, vault.decrypted_secrets as schedule_secret
  where project_url.name = 'portal_project_url' and schedule_secret.name = 'portal_schedule_secret'
$$;
revoke all on function private.call_function from public, anon, authenticated;

select cron.schedule('portal-' || name, '* * * * *', format('select private.call_function(%L)', name))
from unnest(array['sync-quickbase-assignments', 'deliver-submissions']) as name;
