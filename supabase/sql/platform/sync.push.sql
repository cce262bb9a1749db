-- Applies the operations that devices send, and answers each with a verdict.

-- Runs before any operation is applied, so that an oversized batch is refused cheaply.
create function private.check_batch(operations jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  if jsonb_typeof(operations) is distinct from 'array' then
    perform private.refuse('Send the changes as a list.');
  elsif jsonb_array_length(operations) > 200 then
    perform private.refuse('A batch can hold at most 200 changes.');
  elsif pg_column_size(operations) > 8000000 then
    perform private.refuse('A batch can be at most 8 MB.');
  end if;
end
$$;

-- What the triggers need to know of an operation: its device, its time by the server's clock, and any acceptance.
create function private.operation_context(operation jsonb, sent_at timestamptz) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_strip_nulls(jsonb_build_object(
    'id', operation ->> 'id',
    'device_id', operation ->> 'device_id',
    'edited_at', least(edited_at - clock_error, (acceptance ->> 'at')::timestamptz, private.app_now()),
    -- Check the clock at sending too, because it can go wrong while the device is offline.
    'wrong_clock', interval '5 minutes' < greatest(
      clock_error,
      -clock_error,
      sent_at - private.app_now(),
      private.app_now() - sent_at,
      edited_at - clock_error - private.app_now()
    ),
    'may_wait', private.may_wait(operation),
    'acceptance', acceptance
  ))
  from
    private.acceptance_of(operation) as acceptance,
    (
      select
        (operation ->> 'edited_at')::timestamptz as edited_at,
        coalesce((operation ->> 'clock_error_ms')::float8, 0) * interval '1 millisecond' as clock_error
    ) as device
$$;

-- Calls the handler of an operation, or of one of its steps. A handler takes (row_id, fields,
-- base_version), and gives the row's version, or else the versions of several rows by their ids.
create function private.apply(step jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  known private.operation_kinds;
  result jsonb;
begin
  select * into known from private.operation_kinds
  where kind = step ->> 'kind' and format::text = step ->> 'format';
  if not found then
    raise feature_not_supported;
  end if;

  execute format(
    'select to_jsonb(private.%I(%s$1, $2, $3))', known.handler, quote_literal(known.table_name) || ', '
  )
  into result
  using (step ->> 'row_id')::uuid, step -> 'fields', coalesce((step ->> 'base_version')::integer, 0);
  return case jsonb_typeof(result) when 'object' then result else jsonb_build_object(step ->> 'row_id', result) end;
end
$$;

create function private.apply_together(row_id uuid, fields jsonb, base_version integer) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  operation text := private.current_operation();
  step jsonb;
  versions jsonb := '{}';
begin
  if jsonb_typeof(fields -> 'steps') is distinct from 'array' or fields @? '$.steps[*] ? (@.kind == "together")' then
    perform private.refuse('Send the steps as one plain list.');
  elsif jsonb_array_length(fields -> 'steps') > 500 then
    perform private.refuse('A change can have at most 500 steps.');
  end if;

  for step in select jsonb_array_elements(fields -> 'steps') loop
    versions := versions || private.apply(step);
    -- Reset what the step told the triggers, such as a correction's reason, before the next step.
    perform set_config('portal.operation', operation, true);
  end loop;
  return versions;
end
$$;

-- Applies one operation, once. The exception block is its savepoint: a refusal leaves no trace.
create function private.judge_operation(operation jsonb, sent_at timestamptz, is_for_review boolean) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  applied private.applied_operations;
  versions jsonb;
  accepted jsonb;
  is_patient boolean := false;
begin
  -- The server took this operation once, before a restore. A refusal now may only mean that more is still to come.
  is_patient := operation ->> 'acceptance' is not null and private.may_wait(operation);

  if not private.was_ever_active() then
    perform private.refuse('Your account has not been activated yet.');
  end if;

  if octet_length(operation::text) > 3000000 then
    perform private.refuse('A change can be at most 3 MB.');
  end if;

  -- If the record of this operation was pruned, rebuild it from the row history.
  insert into private.applied_operations (user_id, id, device_id, kind, row_version, other_versions)
  select auth.uid(), (operation ->> 'id')::uuid, (operation ->> 'device_id')::uuid, operation ->> 'kind',
    coalesce(max(row_version) filter (where row_id::text = operation ->> 'row_id'), 0),
    jsonb_object_agg(row_id, row_version order by row_version) filter (where row_id::text <> operation ->> 'row_id')
  from public.row_history
  where operation_id = (operation ->> 'id')::uuid and changed_by = auth.uid()
  having count(*) > 0
  on conflict do nothing;

  -- A copy of this operation that is being applied right now makes this insert wait for it.
  insert into private.applied_operations (user_id, id, device_id, kind)
  values (auth.uid(), (operation ->> 'id')::uuid, (operation ->> 'device_id')::uuid, operation ->> 'kind')
  on conflict do nothing;

  if found then
    if not (private.may_send_work() or is_for_review) then
      perform private.refuse(
        'Your account was deactivated over 30 days ago. Save your work to a file, and give it to the office.'
      );
    end if;
    perform set_config('portal.operation', private.operation_context(operation, sent_at)::text, true);
    perform set_config('portal.noted_rows', '', true);
    perform private.wait_for_earlier_work();
    versions := private.apply(operation);
    accepted := private.accept(operation, versions);
    perform set_config('portal.operation', '', true);

    update private.applied_operations set
      row_version = coalesce((versions ->> (operation ->> 'row_id'))::integer, 0),
      other_versions = nullif(versions - (operation ->> 'row_id'), '{}'),
      acceptance = accepted
    where user_id = auth.uid() and id = (operation ->> 'id')::uuid;
  end if;

  select * into applied from private.applied_operations
  where user_id = auth.uid() and id = (operation ->> 'id')::uuid;
  return jsonb_strip_nulls(jsonb_build_object(
    'verdict', 'applied',
    'version', applied.row_version,
    'versions', applied.other_versions,
    'acceptance', applied.acceptance
  ));
exception
  -- It comes from a newer app, which keeps it until this server has been updated.
  when feature_not_supported then
    return jsonb_build_object('verdict', 'unsupported');
  -- The operation needs something that the server does not have yet. The device will send it again.
  when object_not_in_prerequisite_state then
    return jsonb_build_object('verdict', 'waiting', 'reason', sqlerrm);
  -- Any other error, such as a deadlock or a timeout, is not the operation's fault and fails the whole call.
  when data_exception or integrity_constraint_violation then
    return jsonb_build_object('verdict', case when is_patient then 'waiting' else 'refused' end, 'reason', sqlerrm);
end
$$;

create function private.judge_batch(operations jsonb, sent_at timestamptz, is_for_review boolean) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  operation jsonb;
  verdict jsonb;
  verdicts jsonb[] := '{}';
  not_applied text[] := '{}';
begin
  for operation in select jsonb_array_elements(operations) loop
    if operation -> 'depends_on' ?| not_applied then
      verdict := jsonb_build_object('verdict', 'waiting');
    else
      verdict := private.judge_operation(operation, sent_at, is_for_review);
    end if;

    if verdict ->> 'verdict' <> 'applied' then
      not_applied := not_applied || (operation ->> 'id');
    end if;
    verdicts := verdicts || (verdict || jsonb_build_object('id', operation -> 'id'));
  end loop;

  if cardinality(not_applied) < cardinality(verdicts) then
    perform private.link_unknown_refs();
  end if;
  return to_jsonb(verdicts);
end
$$;

-- Runs as its owner, because a deactivated user's work must be stored though they can read no row.
-- So each handler checks whose row it writes; the table's triggers hold all other rules.
create function public.sync_push(
  operations jsonb,
  sent_at timestamptz default null,
  cursor jsonb default null
)
returns jsonb
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_session();
  perform private.check_batch(operations);

  -- After a restore, the device must first resend its older work. Sent later, that would overwrite the new.
  if private.predates_restore(cursor) then
    return jsonb_build_object('resync', true, 'verdicts', '[]'::jsonb, 'server_time', private.app_now());
  end if;

  return jsonb_build_object(
    'verdicts', private.judge_batch(operations, sent_at, false),
    'epoch', (select epoch from private.sync_epoch),
    'server_time', private.app_now()
  );
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('together', 1, 'apply_together');

grant execute on function public.sync_push to authenticated;
