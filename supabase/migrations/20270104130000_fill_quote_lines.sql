-- Devices derive the same ids, so that their unsent edits find these rows.
insert into public.quote_lines (id, quote_id, key, place, finding, title, description, work)
select
  private.quote_line_id(quotes.id, line ->> 'id'), quotes.id, (line ->> 'id')::uuid, place - 1,
  nullif(line -> 'finding', 'null'), line ->> 'title', line ->> 'description', line ->> 'work'
from public.quotes, jsonb_array_elements(sent_lines) with ordinality as lines (line, place)
on conflict do nothing;

insert into public.quote_charges (id, line_id, key, place, label, item, quantity, price, is_taxable)
select
  private.mirrored_id(line_id::text, charge ->> 'id'), line_id, (charge ->> 'id')::uuid, place - 1,
  charge ->> 'label', charge ->> 'item', (charge -> 'quantity')::bigint, (charge -> 'price')::bigint,
  (charge -> 'is_taxable')::boolean
from public.quotes, jsonb_array_elements(sent_lines) as line,
  private.quote_line_id(quotes.id, line ->> 'id') as line_id,
  jsonb_array_elements(line -> 'charges') with ordinality as charges (charge, place)
on conflict do nothing;

alter table public.quotes disable trigger user;
update public.quotes set sent_lines = null where sent_at is null;
alter table public.quotes enable trigger user;
call private.restamp('quotes');

-- A clash between two whole lists can still be read, but its losing list can no longer be put back.
update public.clashes set field = 'Lines', lost_value = null where table_name = 'quotes' and field = 'lines';
