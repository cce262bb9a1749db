-- The price list. The id of a part or a price is derived from its key, and the change that arrives last wins.

create function private.set_prices(row_id uuid, fields jsonb, base_version integer) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  versions jsonb;
begin
  perform private.require_desk('dispatch');
  if jsonb_array_length(fields -> 'parts') > 500 or jsonb_array_length(fields -> 'prices') > 500 then
    perform private.refuse('A batch of prices can hold at most 500 rows.');
  end if;

  perform pg_advisory_xact_lock(hashtext('unique fields'));
  perform private.refuse(format('Someone else has just added a part %s. Choose another number.', other.part_number))
  from jsonb_populate_recordset(null::public.parts, fields -> 'parts') as given
  join public.parts as other on upper(other.part_number) = upper(given.part_number) and other.id <> given.id
  where not private.is_replay() and not exists (
    select from public.parts where id = given.id and upper(part_number) = upper(given.part_number)
  );

  -- Release 0.2.0 sent no unit, no date and neither flag.
  with saved_parts as (
    insert into public.parts as stored (id, part_number, name, unit, is_retired)
    select id, part_number, name, unit, is_retired from jsonb_populate_recordset(null::public.parts, fields -> 'parts')
    on conflict (id) do update set (part_number, name, is_retired, unit) = (
      excluded.part_number, excluded.name, excluded.is_retired,
      case when fields #> '{parts, 0}' ? 'unit' then excluded.unit else stored.unit end
    )
    returning id, version
  ),
  saved_prices as (
    insert into public.prices (id, item, scope_id, starts_on, price, is_taxable, is_tax_only, is_void)
    select id, item, scope_id, starts_on, price, is_taxable, is_tax_only is true, is_void is true
    from jsonb_populate_recordset(null::public.prices, fields -> 'prices')
    on conflict (id) do update set (price, is_taxable, is_tax_only, is_void)
      = (excluded.price, excluded.is_taxable, excluded.is_tax_only, excluded.is_void)
    returning id, version
  )
  select jsonb_object_agg(id, version) into versions from (table saved_parts union all table saved_prices) as saved;
  return coalesce(versions, '{}');
end
$$;

create trigger record_history after update on public.prices
for each row when (old.version <> new.version) execute function private.record_history();

insert into private.operation_kinds (kind, format, handler) values
  ('prices.set', 1, 'set_prices');
