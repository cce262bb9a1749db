create function private.publish_revision(change public.row_history) returns void
language plpgsql set search_path = ''
as $$
declare
  shown text[] := array[
    'clock_in', 'clock_out', 'break_minutes', 'total_hours', 'kind', 'ticket_id', 'job_id', 'notes',
    'in_location', 'out_location', 'voided_at', 'void_reason'
  ];
  reason text := private.current_operation() ->> 'reason';
  new_values jsonb := private.pick(change.new_values, shown);
  kind text := case
    when change.outcome = 'overruled' then 'overruled'
    when change.old_values = '{}' then 'entry'
    when change.is_correction or reason is not null then 'correction'
    else 'edit'
  end;
begin
  -- Skip a plain clock-out. It replaces no value, and nearly every card has one, so admins would pull twice as much.
  if change.changed_by is null
    or new_values = '{}'
    or (kind = 'edit' and change.old_values -> 'clock_out' = 'null'
      and new_values - array['clock_out', 'total_hours'] = '{}')
  then
    return;
  end if;

  insert into public.card_revisions (
    card_id, user_id, history_id, kind, editor_name, reason, old_values, new_values, edited_at
  )
  values (
    change.row_id, change.owner_id, change.id, kind, coalesce(private.name_of(change.changed_by), ''),
    reason, private.pick(change.old_values, shown), new_values, change.edited_at
  );
end
$$;

create function private.publish_new_revision() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.publish_revision(new);
  return null;
end
$$;

create trigger publish after insert on public.row_history
for each row when (
  new.table_name = 'time_cards'
  and new.new_values - '{total_hours, rounding_minutes, deduct_breaks, workweek_start, ticket_job_id}'::text[] <> '{}'
)
execute function private.publish_new_revision();

-- Checks that the caller may correct cards and has given a reason, and passes the reason to the triggers.
create function private.begin_correction(reason text) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.require_desk('payroll');
  if coalesce(reason, '') !~ '\S' then
    perform private.refuse('A correction needs a reason.');
  elsif length(reason) > 1000 then
    perform private.refuse('The reason can be at most 1,000 characters long.');
  end if;

  perform set_config(
    'portal.operation',
    (private.current_operation() || jsonb_build_object('reason', reason))::text,
    true
  );
end
$$;

-- A correction is always applied. If the card has changed since the admin saw it, it is also flagged.
create function private.correct_time_card(row_id uuid, fields jsonb, base_version integer)
returns integer
language plpgsql set search_path = ''
as $$
declare
  card public.time_cards;
  edit jsonb := private.entered('time_cards', fields - 'reason') - array['time_zone', 'in_location', 'out_location'];
  kept_clock_out timestamptz;
begin
  perform private.begin_correction(fields ->> 'reason');
  select * into card from public.time_cards where id = row_id for update;
  if not found then
    perform private.wait_for('The server has no such time card.');
  end if;

  if private.rival_editor(row_id, base_version, private.keys_of(edit)) is not null then
    edit := edit || jsonb_build_object('flags', private.with_flags(card.flags, '{conflict}'));
  end if;
  kept_clock_out := private.clock_out_to_keep(card, edit, base_version);
  if edit -> 'clock_out' = 'null' and kept_clock_out >= (jsonb_populate_record(card, edit)).clock_in then
    edit := edit - 'clock_out';
  end if;

  perform private.write_fields(
    'time_cards',
    row_id,
    private.with_refs_set_aside(coalesce(card.unknown_refs, '{}') || edit)
  );
  return (select version from public.time_cards where id = row_id);
end
$$;

-- A card that the office enters for someone.
create function private.enter_time_card(row_id uuid, fields jsonb, base_version integer)
returns integer
language plpgsql set search_path = ''
as $$
declare
  card public.time_cards;
begin
  perform private.begin_correction(fields ->> 'reason');

  if private.insert_row(
    'time_cards',
    row_id,
    private.with_refs_set_aside(
      private.entered('time_cards', fields - 'reason')
        - array['in_location', 'out_location', 'voided_at', 'void_reason']
    ) || private.pick(fields, '{user_id}')
  ) then
    select * into card from public.time_cards where id = row_id;
    insert into public.row_history (
      table_name, row_id, row_version, owner_id, outcome, old_values, new_values
    )
    -- As of version 0, so that no later edit counts as clashing with it.
    values ('time_cards', card.id, 0, card.user_id, 'applied', '{}', jsonb_strip_nulls(to_jsonb(card) - 'txid'));
  end if;
  return (select version from public.time_cards where id = row_id);
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('time_card.correct', 1, 'correct_time_card'),
  ('time_card.enter', 1, 'enter_time_card');
