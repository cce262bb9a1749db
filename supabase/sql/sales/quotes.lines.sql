-- A quote's lines and their charges. One that is removed stays as a void row, so another desk's edit of it is not lost.

-- The word keeps it apart from the id of the line's answer.
create function private.quote_line_id(quote_id uuid, key text) returns uuid
language sql immutable set search_path = ''
as $$ select private.mirrored_id(quote_id::text, 'line ' || key) $$;

-- The app has these limits too, in src/shared/sales/quotes. quotes-agreement.test.ts checks that they agree.
create function private.check_quote_size(line_count bigint, charge_count bigint) returns void
language plpgsql set search_path = ''
as $$
begin
  if line_count > 100 then
    perform private.refuse('A quote can have at most 100 lines.');
  elsif charge_count > 50 then
    perform private.refuse('A line can have at most 50 charges.');
  end if;
end
$$;

create function private.is_multiple(given jsonb, step numeric, least_allowed numeric, most_allowed numeric)
returns boolean
language sql immutable set search_path = ''
as $$
  select case jsonb_typeof(given)
    when 'number' then given::numeric % step = 0 and given::numeric between least_allowed and most_allowed
    else false
  end
$$;

create function private.check_charge(charge jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  label text := nullif(trim(charge ->> 'label'), '');
begin
  if label is null then
    perform private.refuse('Say what each charge is for.');
  elsif not private.is_multiple(charge -> 'quantity', 1, 1, 99999999) then
    perform private.refuse(format('%s: the quantity must be over 0 and under 100,000.', label));
  elsif not private.is_multiple(charge -> 'price', 0.01, -999999999, 999999999) then
    perform private.refuse(format('%s: the price can be at most $9,999,999.99, with four decimals.', label));
  end if;
end
$$;

create function private.check_quote_line(quote_id uuid, line_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  -- The lock makes two desks take turns, so that each counts the other's rows.
  is_sent boolean := (select sent_at is not null from public.quotes where id = quote_id for update);
begin
  perform private.check_quote_size(
    (select count(*) from public.quote_lines as line where line.quote_id = check_quote_line.quote_id and not is_void),
    (select count(*) from public.quote_charges as one where one.line_id = check_quote_line.line_id and not is_void)
  );
  if is_sent then
    perform private.note_left_out_lines(quote_id);
  end if;
end
$$;

create function private.follow_line_edit() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.check_quote_line(new.quote_id, null);
  return null;
end
$$;

create trigger follow_edit after insert or update on public.quote_lines
for each row when (auth.uid() is not null) execute function private.follow_line_edit();

create function private.follow_charge_edit() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if not new.is_void then
    perform private.check_charge(to_jsonb(new));
  end if;
  perform private.check_quote_line((select quote_id from public.quote_lines where id = new.line_id), new.line_id);
  return null;
end
$$;

create trigger follow_edit after insert or update on public.quote_charges
for each row when (auth.uid() is not null) execute function private.follow_charge_edit();

create function private.last_editor(row_id uuid, fields text[]) returns text
language sql stable set search_path = ''
as $$ select coalesce(private.rival_editor(row_id, 0, fields), 'another desk') $$;

-- Writes the fields that `edit.was` names. If one no longer holds what the desk saw, that is a clash.
-- A removal stands against an edit, whichever arrives first, and the office can bring the row back.
create function private.edit_quote_row(target text, row_id uuid, edit jsonb, has_unseen_charges boolean) returns void
language plpgsql set search_path = ''
as $$
declare
  stored jsonb := private.locked_row(target, row_id);
  changed jsonb := private.differing_fields(private.pick(edit -> 'row', private.keys_of(edit -> 'was')), stored);
  unseen text[] := private.keys_of(private.differing_fields(
    (edit -> 'row') - '{is_void, place, finding}'::text[], stored
  ));
  editor text := private.name_of(auth.uid());
  field text;
begin
  if stored is null then
    return;
  end if;

  for field in select key from jsonb_each(changed) where stored -> key <> edit -> 'was' -> key loop
    perform private.note_clash(
      target, row_id, field, changed ->> field, editor, stored ->> field, private.last_editor(row_id, array[field])
    );
  end loop;
  if changed -> 'is_void' = 'true' and (unseen <> '{}' or has_unseen_charges) then
    perform private.note_clash(target, row_id, 'is_void', 'true', editor, 'false', private.last_editor(row_id, unseen));
  elsif stored -> 'is_void' = 'true' and not edit -> 'was' ? 'is_void' then
    perform private.note_clash(
      target, row_id, 'is_void', 'true', private.last_editor(row_id, '{is_void}'), 'false', editor
    );
  end if;
  perform private.write_fields(target, row_id, changed);
end
$$;

create function private.edit_quote_line(line_row_id uuid, edit jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  has_unseen_charges boolean := exists (
    select key, label, quantity, price, is_taxable from public.quote_charges where line_id = line_row_id and not is_void
    except
    select key, label, quantity, price, is_taxable
    from jsonb_populate_recordset(null::public.quote_charges, jsonb_path_query_array(edit, '$.charges[*].row'))
  );
begin
  perform private.edit_quote_row('quote_lines', line_row_id, edit, has_unseen_charges);
  -- Removals come first, to make room.
  perform private.edit_quote_row(
    'quote_charges', private.mirrored_id(line_row_id::text, charge #>> '{row, key}'), charge, false
  )
  from jsonb_array_elements(edit -> 'charges') as charge
  where charge -> 'was' not in ('null', '{}')
  order by charge #> '{row, is_void}' desc;
end
$$;

-- Each line and charge comes whole as `row`, with `was` for the values that the desk changed, or null if it is new.
-- A row that is missing is made, so no edit has to wait for another.
create function private.edit_quote_rows(row_id uuid, fields jsonb, base_version integer) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  perform private.editable_row('quotes', row_id);
  perform private.check_charge(charge)
  from jsonb_path_query(fields, '$.edits[*] ? (@.row.is_void == false).charges[*].row ? (@.is_void == false)')
    as charge;

  perform private.edit_quote_line(private.quote_line_id(row_id, edit #>> '{row, key}'), edit)
  from jsonb_array_elements(fields -> 'edits') as edit
  where edit -> 'was' <> 'null'
  order by edit #> '{row, is_void}' desc;

  insert into public.quote_lines (id, quote_id, key, place, finding, title, description, work, is_void)
  select private.quote_line_id(row_id, key::text), row_id, key, place, finding, title, description, work, is_void
  from jsonb_populate_recordset(null::public.quote_lines, jsonb_path_query_array(fields, '$.edits[*].row'))
  on conflict (id) do nothing;

  insert into public.quote_charges (id, line_id, key, place, label, item, quantity, price, is_taxable, is_void)
  select
    private.mirrored_id(line_row_id::text, key::text), line_row_id,
    key, place, label, item, quantity, price, is_taxable, is_void
  from jsonb_array_elements(fields -> 'edits') as edit,
    private.quote_line_id(row_id, edit #>> '{row, key}') as line_row_id,
    jsonb_populate_recordset(null::public.quote_charges, jsonb_path_query_array(edit, '$.charges[*].row'))
  on conflict (id) do nothing;

  return (
    with lines as (
      select id, version from public.quote_lines
      where id in (
        select private.quote_line_id(row_id, edit #>> '{row, key}')
        from jsonb_array_elements(fields -> 'edits') as edit
      )
    )
    select jsonb_object_agg(id, version) from (
      table lines
      union all select id, version from public.quote_charges where line_id in (select id from lines)
      union all select id, version from public.quotes where id = row_id
    ) as edited
  );
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('quote.edit_rows', 1, 'edit_quote_rows');
