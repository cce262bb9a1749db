-- One desk can send a quote without having seen another's edits. The sent copy stands, whichever arrives first,
-- and the quote's `left_out` says what it lacks.

-- `left_out` with these changes. Null once it holds nothing.
create function private.left_out_with(left_out jsonb, changes jsonb) returns jsonb
language sql immutable set search_path = ''
as $$
  select nullif(nothing || coalesce(left_out, '{}') || changes, nothing)
  from (select '{"terms": {}, "line_ids": [], "digest": null}'::jsonb) as blank (nothing)
$$;

-- Compares the rows with the sent copy. The digest changes with each further edit, so that a desk cannot dismiss
-- one that it has not seen.
create function private.note_left_out_lines(quote uuid) returns void
language sql set search_path = ''
as $$
  with edited as (
    select line.key, title, description, work, charge.key as charge_key, label, quantity, price, is_taxable
    from public.quote_lines as line
    left join public.quote_charges as charge on charge.line_id = line.id and not charge.is_void
    where quote_id = quote and not line.is_void
  ),
  sent as (
    select line.id, line.title, line.description, line.work, charge.id, label, quantity, price, is_taxable
    from public.quotes,
      jsonb_to_recordset(sent_lines) as line (id uuid, title text, description text, work text, charges jsonb)
      left join jsonb_populate_recordset(null::public.quote_charges, line.charges) as charge on true
    where quotes.id = quote
  ),
  differing as ((table edited except table sent) union all (table sent except table edited))
  update public.quotes set left_out = private.left_out_with(left_out, (
    select jsonb_build_object(
      'line_ids', coalesce(jsonb_agg(distinct key), '[]'),
      'digest', md5(string_agg(differing::text, '' order by differing::text))
    )
    from differing
  ))
  where id = quote
$$;

create function private.dismiss_left_out(row_id uuid, fields jsonb, base_version integer) returns integer
language sql set search_path = ''
as $$
  select private.editable_row('quotes', row_id);
  update public.quotes set left_out = null where id = row_id and left_out = fields -> 'seen';
  select version from public.quotes where id = row_id;
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('quote.dismiss_left_out', 1, 'dismiss_left_out');
