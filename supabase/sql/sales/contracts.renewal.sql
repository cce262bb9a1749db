-- The first step of a renewal. The desk's other steps copy the old contract's schedules and prices as it knew them,
-- so this refuses the renewal if another desk has changed those.
create function private.end_renewed_contract(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  copied jsonb := (fields -> 'schedules') || (fields -> 'prices');
  stored jsonb;
begin
  perform private.editable_row('contracts', row_id);
  perform private.refuse('That contract has already been renewed.') from public.contracts where renews = row_id;

  select coalesce(jsonb_agg(one), '[]') into stored from (
    select private.pick(to_jsonb(schedules), '{id, site_id, job_id, template_id, cranes, first_due, every_months}')
    from public.schedules where contract_id = row_id and not is_stopped
    union all
    select private.pick(to_jsonb(prices), '{id, price, is_taxable}')
    from public.prices where scope_id = row_id and price is not null and not is_void
  ) as parts (one);
  -- A renewal that is sent again after a restore was checked the first time.
  if not (copied @> stored and stored @> copied) and not private.is_replay() then
    perform private.refuse('Another desk has changed that contract''s schedules or prices. Renew it again.');
  end if;
  return private.update_row('contracts', row_id, private.pick(fields, '{ends_on}'), base_version);
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('contract.renew', 1, 'end_renewed_contract');
