-- Work that arrives from someone who has been deactivated is stored, and held until an admin decides.

create function private.has_left(account uuid) returns boolean
language plpgsql stable security definer set search_path = ''
as $$
begin
  return exists (select from public.profiles where id = account and deactivated_at is not null);
end
$$;

-- Work that is replayed after a restore is held only if it was held the first time.
create function private.is_from_leaver() returns boolean
language sql stable set search_path = ''
as $$
  select coalesce(
    not (private.current_operation() #>> '{acceptance, was_active}')::boolean, private.has_left(auth.uid())
  )
$$;

create function private.may_send_work() returns boolean
language plpgsql stable security definer set search_path = ''
as $$
begin
  return not private.has_ended_session() and exists (
    select from public.profiles
    where id = auth.uid() and (is_active or deactivated_at > private.app_now() - interval '30 days')
  );
end
$$;

-- A deactivated user's edit of a finished card must not change pay or move it to another job. Those fields are
-- kept in `held_edit` until an admin decides.
create function private.with_pay_held_back(card public.time_cards, edit jsonb) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  of_pay text[] := '{clock_in, clock_out, break_minutes, work_date, voided_at, void_reason, ticket_id, job_id}';
  asked jsonb := coalesce(card.held_edit, '{}') || private.pick(edit, of_pay);
begin
  if not private.is_from_leaver() or card.clock_out is null or 'unaccepted' = any (card.flags) then
    return edit;
  end if;
  -- A second edit may undo the first, leaving nothing to hold.
  return edit - of_pay || jsonb_build_object(
    'held_edit', case when private.differing_fields(asked, to_jsonb(card)) <> '{}' then asked end
  );
end
$$;

create function private.decide_card(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  is_accepted boolean := fields -> 'is_accepted' = 'true';
  reason text := case when is_accepted then 'Accepted' else 'Declined' end || ' after the account was deactivated';
  card public.time_cards;
  change jsonb;
begin
  perform private.begin_correction(reason);
  select * into card from public.time_cards where id = row_id for update;
  if not found then
    perform private.wait_for('The server has no such time card.');
  elsif card.held_edit is null and not 'unaccepted' = any (card.flags) then
    return card.version;
  elsif private.rival_editor(row_id, base_version, '{clock_in, clock_out, break_minutes, held_edit}') is not null then
    perform private.refuse('This card has changed since you looked at it. Discard this, and look again.');
  end if;

  change := case
    when is_accepted then coalesce(card.held_edit, '{}')
    when 'unaccepted' = any (card.flags) and card.voided_at is null
      then jsonb_build_object('voided_at', private.edit_time(), 'void_reason', reason)
    else '{}'
  end;
  perform private.write_fields(
    'time_cards', row_id,
    change || jsonb_build_object('held_edit', null, 'flags', array_remove(card.flags, 'unaccepted'))
  );
  return (select version from public.time_cards where id = row_id);
end
$$;

-- A declined form stays on record, and can still be accepted.
create function private.decide_form(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
begin
  perform private.require_admin();
  if not exists (select from public.submission_deliveries where id = row_id) then
    perform private.wait_for('The server has no such form.');
  end if;
  update public.submission_deliveries set hold = case when fields -> 'is_accepted' <> 'true' then 'declined' end
  where id = row_id and hold is not null;
  return (select version from public.submission_deliveries where id = row_id);
end
$$;

create function private.hand_in_work(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
begin
  insert into public.left_work (id, user_id, title, reason, details, files, content, edited_at)
  select row_id, auth.uid(), left(title, 500), left(reason, 2000), details, files, content, edited_at
  from jsonb_to_record(fields)
    as given (title text, reason text, details jsonb, files jsonb, content jsonb, edited_at timestamptz)
  on conflict (id) do nothing;
  return 0;
end
$$;

create function private.see_left_work(row_id uuid, fields jsonb, base_version integer) returns integer
language sql set search_path = ''
as $$
  select private.require_admin();
  update public.left_work set is_seen = true where id = row_id;
  select coalesce(max(version), 0) from public.left_work where id = row_id;
$$;

-- An admin loads a deactivated user's saved work. It is applied as that user, so it is held like their other work.
create function public.admin_push_for(owner_id uuid, operations jsonb) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  claims text := current_setting('request.jwt.claims', true);
  admin_id uuid := auth.uid();
  verdicts jsonb;
begin
  if not private.is_admin() then
    raise insufficient_privilege using message = 'Admin access required';
  elsif not private.has_left(owner_id) then
    perform private.refuse('That work belongs to someone who has not been deactivated. They can sign in and load it.');
  end if;
  perform private.check_batch(operations);

  perform set_config('request.jwt.claims', jsonb_build_object('sub', owner_id, 'role', 'authenticated')::text, true);
  perform set_config('request.jwt.claim.sub', owner_id::text, true);
  verdicts := private.judge_batch(operations, null, true);
  perform set_config('request.jwt.claims', claims, true);
  perform set_config('request.jwt.claim.sub', admin_id::text, true);
  return verdicts;
end
$$;

create policy "admins upload a leaver's attachments" on storage.objects
for insert to authenticated
with check (
  bucket_id = 'attachments'
  and (select private.is_admin())
  and name ~ '^[0-9a-f-]{36}/[0-9a-f-]{36}(-small)?$'
  and left(name, 36) in (select id::text from public.profiles where deactivated_at is not null)
);

insert into private.operation_kinds (kind, format, handler) values
  ('time_card.decide', 1, 'decide_card'),
  ('submission.decide', 1, 'decide_form'),
  ('left_work.hand_in', 1, 'hand_in_work'),
  ('left_work.see', 1, 'see_left_work');

grant execute on function public.admin_push_for, private.may_send_work to authenticated;
