create view private.active_admins as
select profiles.id
from public.profiles
join public.user_roles on user_roles.user_id = profiles.id
where profiles.is_active and user_roles.role = 'admin';

-- A token outlives its session by up to an hour, but a new password must end other sessions at once.
create function private.has_ended_session() returns boolean
language plpgsql stable security definer set search_path = ''
as $$
declare
  session_id uuid := nullif(current_setting('request.jwt.claims', true), '')::jsonb ->> 'session_id';
begin
  return session_id is not null and not exists (select from auth.sessions where id = session_id);
end
$$;

-- With a 401, a device tries to renew its token, and then asks for the password.
create function private.require_session() returns void
language plpgsql stable security definer set search_path = ''
as $$
begin
  if auth.uid() is null then
    raise insufficient_privilege using message = 'Sign in first.';
  elsif private.has_ended_session() then
    raise sqlstate 'PT401' using message = 'Your sign-in has ended.';
  end if;
end
$$;

-- Written in PL/pgSQL, which caches its query plans, because every row policy calls one of these.
create function private.is_active() returns boolean
language plpgsql stable security definer set search_path = ''
as $$
begin
  return exists (select from public.profiles where id = auth.uid() and is_active) and not private.has_ended_session();
end
$$;

create function private.was_ever_active() returns boolean
language plpgsql stable security definer set search_path = ''
as $$
begin
  return exists (select from public.profiles where id = auth.uid() and first_activated_at is not null);
end
$$;

create function private.is_admin() returns boolean
language plpgsql stable security definer set search_path = ''
as $$
begin
  return exists (select from private.active_admins where id = auth.uid()) and not private.has_ended_session();
end
$$;

-- The office roles are `dispatch` and `payroll`. An admin has the rights of both.
create function private.has_desk(variadic desks text[]) returns boolean
language plpgsql stable security definer set search_path = ''
as $$
begin
  return exists (select from public.user_roles where user_id = auth.uid() and role = any (desks || '{admin}'))
    and private.is_active();
end
$$;

create function private.require_desk(desk text) returns void
language sql stable set search_path = ''
as $$ select private.refuse('Admin access required') where not private.has_desk(desk) $$;

-- For triggers: true for a user with that office role, or for the server itself.
create function private.acts_for(desk text) returns boolean
language sql stable set search_path = ''
as $$ select auth.uid() is null or private.has_desk(desk) $$;

-- For triggers: an admin, or the server itself. Signed-out callers never pass a row policy.
create function private.is_office() returns boolean
language sql stable set search_path = ''
as $$ select auth.uid() is null or private.is_admin() $$;

create function private.create_profile() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  -- Some drivers store the metadata as a JSON string that holds the object.
  metadata jsonb := (new.raw_user_meta_data::jsonb #>> '{}')::jsonb;
begin
  insert into public.profiles (id, full_name, email, is_active)
  select
    new.id,
    left(trim(coalesce(metadata ->> 'full_name', '')), 200),
    coalesce(new.email, ''),
    auto_activate
  from public.company_settings;

  insert into public.user_roles (user_id) values (new.id);
  return null;
end
$$;

create trigger create_profile after insert on auth.users
for each row execute function private.create_profile();

create function private.guard_profile() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if tg_op = 'UPDATE' and not private.is_office() then
    if to_jsonb(new) - array['full_name', 'phone'] <> to_jsonb(old) - array['full_name', 'phone'] then
      perform private.refuse('Only an administrator can change that part of a profile.');
    end if;
  end if;

  new.quickbase_employee_id := nullif(trim(new.quickbase_employee_id), '');
  perform private.refuse(format('Employee ID %s belongs to %s.', quickbase_employee_id, email))
  from public.profiles
  where upper(quickbase_employee_id) = upper(new.quickbase_employee_id) and id <> new.id;

  new.first_activated_at := coalesce(
    old.first_activated_at,
    case when new.is_active then private.app_now() end
  );
  new.deactivated_at := case
    when old.is_active and not new.is_active then private.app_now()
    when not new.is_active then new.deactivated_at
  end;
  return new;
end
$$;

create trigger guard before insert or update on public.profiles
for each row execute function private.guard_profile();

create function private.keep_an_admin() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  -- Without the lock, two admins could demote each other at the same moment.
  perform pg_advisory_xact_lock(hashtext('keep_an_admin'));
  if exists (select from private.active_admins) then
    return null;
  end if;

  if tg_table_name = 'user_roles'
    or exists (select from public.user_roles where user_id = old.id and role = 'admin')
  then
    perform private.refuse('The last administrator cannot be demoted or deactivated.');
  end if;
  return null;
end
$$;

create trigger keep_an_admin after update of role or delete on public.user_roles
for each row when (old.role = 'admin') execute function private.keep_an_admin();

create trigger keep_an_admin after update of is_active on public.profiles
for each row when (old.is_active and not new.is_active) execute function private.keep_an_admin();

create function public.admin_update_user_role(target_user_id uuid, new_role text) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  if not private.is_admin() then
    raise insufficient_privilege using message = 'Admin access required';
  end if;

  update public.user_roles set role = new_role where user_id = target_user_id;
  if not found then
    perform private.refuse('There is no such user.');
  end if;
end
$$;

-- `changes` may hold quickbase_employee_id, is_active and role. All are saved, or none.
create function public.admin_update_user(target_user_id uuid, changes jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  if not private.is_admin() then
    raise insufficient_privilege using message = 'Admin access required';
  end if;

  update public.profiles as profile
  set (quickbase_employee_id, is_active) = (
    select quickbase_employee_id, is_active from jsonb_populate_record(profile, changes)
  )
  where id = target_user_id;

  if not found then
    perform private.refuse('There is no such user.');
  elsif changes ? 'role' then
    perform public.admin_update_user_role(target_user_id, changes ->> 'role');
  end if;
end
$$;

-- The database's owner runs this to make the first admin.
create procedure private.make_admin(account_email text)
language plpgsql set search_path = ''
as $$
declare
  account_id uuid;
begin
  select id into account_id from auth.users where lower(email) = lower(account_email);
  if not found then
    perform private.refuse(format('Nobody has signed up as %s.', account_email));
  end if;

  update public.profiles set is_active = true where id = account_id;
  update public.user_roles set role = 'admin' where user_id = account_id;
end
$$;

create policy "edit own profile, or all as admin" on public.profiles
for update to authenticated
using ((id = (select auth.uid()) and is_active) or (select private.is_admin()))
-- The guard trigger checks the new values. An admin may deactivate their own account.
with check (true);

create function private.require_admin() returns void
language sql stable set search_path = ''
as $$ select private.refuse('Admin access required') where not private.is_admin() $$;

-- The name is copied into records, because their readers may not be allowed to read the profile.
create function private.name_of(account uuid) returns text
language sql stable set search_path = ''
as $$ select coalesce(nullif(full_name, ''), email) from public.profiles where id = account $$;

grant update on public.profiles to authenticated;
grant execute on function
  public.admin_update_user,
  public.admin_update_user_role,
  private.is_active,
  private.require_session,
  private.has_desk,
  private.is_admin
to authenticated;
