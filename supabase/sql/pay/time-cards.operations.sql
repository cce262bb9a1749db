create function private.create_time_card(row_id uuid, fields jsonb, base_version integer)
returns integer
language sql set search_path = ''
as $$
  select private.insert_row(
    'time_cards',
    row_id,
    private.with_refs_set_aside(private.entered('time_cards', fields) - array['voided_at', 'void_reason'])
      || jsonb_build_object('user_id', auth.uid())
  );
  select private.own_row_version('time_cards', row_id);
$$;

-- If one side clocked out and the other did not know, the merged card keeps that clock-out.
create function private.clock_out_to_keep(stored public.time_cards, edit jsonb, base_version integer)
returns timestamptz
language sql stable set search_path = ''
as $$
  select coalesce(
    (edit ->> 'clock_out')::timestamptz,
    (
      select stored.clock_out from public.row_history
      where row_id = stored.id and row_version > base_version and outcome = 'applied'
        and new_values ? 'clock_out'
        and device_id is distinct from (private.current_operation() ->> 'device_id')::uuid
      limit 1
    )
  )
$$;

create function private.update_time_card(row_id uuid, fields jsonb, base_version integer)
returns integer
language plpgsql set search_path = ''
as $$
declare
  card public.time_cards;
  edited public.time_cards;
  edit jsonb;
  merged record;
  kept_clock_out timestamptz;
begin
  select * into card from public.time_cards where id = row_id and user_id = auth.uid() for update;
  if not found then
    perform private.wait_for('The server has no such time card of yours.');
  end if;

  -- Convert through the row type, so that two ways of writing one instant compare as equal.
  edit := private.entered('time_cards', fields) - 'time_zone';
  edit := private.pick(to_jsonb(jsonb_populate_record(card, edit)), private.keys_of(edit));
  merged := private.merge_edit(
    'time_cards',
    to_jsonb(card) || coalesce(case when private.is_from_leaver() then card.held_edit end, '{}'),
    edit,
    base_version,
    '[["clock_in", "clock_out", "break_minutes", "work_date"], ["voided_at", "void_reason"]]'
  );
  kept_clock_out := private.clock_out_to_keep(card, edit, base_version);
  edit := merged.accepted;
  edited := jsonb_populate_record(card, edit);
  if edited.clock_out is null and kept_clock_out >= edited.clock_in then
    edit := edit || jsonb_build_object('clock_out', kept_clock_out);
  end if;
  edit := private.with_pay_held_back(card, edit);

  perform private.write_fields(
    'time_cards',
    row_id,
    private.with_refs_set_aside(coalesce(card.unknown_refs, '{}') || edit)
      || jsonb_build_object(
        'flags', private.with_flags(card.flags, array[case when merged.clashed then 'conflict' end])
      )
  );
  return (select version from public.time_cards where id = row_id);
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('time_card.create', 1, 'create_time_card'),
  ('time_card.update', 1, 'update_time_card');
