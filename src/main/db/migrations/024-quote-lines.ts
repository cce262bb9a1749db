import { addTable } from './helpers.ts';

/** Each quote's list as the server last had it. Unsent edits are laid over its rows when the database opens. */
const LINES = `(
  select id as quote_id, lines from quotes
  where id not in (select row_id from server_rows where table_name = 'quotes')
  union all
  select row_id, content ->> 'lines' from server_rows where table_name = 'quotes' and content is not null
), json_each(lines) as line`;

const LINE_ID = "mirrored_id(quote_id, 'line ' || (line.value ->> 'id'))";

export const quoteLines = [
  addTable(
    'quote_lines',
    `quote_id text not null default '', "key" text not null default '', place real not null default 0, finding text,
     title text not null default '', description text, work text, is_void integer not null default 0`,
  ),
  addTable(
    'quote_charges',
    `line_id text not null default '', "key" text not null default '', place real not null default 0,
     label text not null default '', item text, quantity real not null default 1000, price real not null default 0,
     is_taxable integer not null default 0, is_void integer not null default 0`,
  ),
  'create index lines_by_quote on quote_lines (quote_id)',
  'create index charges_by_line on quote_charges (line_id)',

  `insert or ignore into quote_lines (id, version, quote_id, "key", place, finding, title, description, work)
   select ${LINE_ID}, 0, quote_id, line.value ->> 'id', line.key, line.value ->> 'finding',
     line.value ->> 'title', line.value ->> 'description', line.value ->> 'work'
   from ${LINES}`,
  `insert or ignore into quote_charges (id, version, line_id, "key", place, label, item, quantity, price, is_taxable)
   select mirrored_id(${LINE_ID}, charge.value ->> 'id'), 0, ${LINE_ID}, charge.value ->> 'id', charge.key,
     charge.value ->> 'label', charge.value ->> 'item', charge.value ->> 'quantity', charge.value ->> 'price',
     charge.value ->> 'is_taxable'
   from ${LINES}, json_each(line.value, '$.charges') as charge`,

  'alter table quotes add column sent_lines text',
  'alter table quotes add column left_out text',
  'create index quotes_with_left_out on quotes (id) where left_out is not null',
  // No quote was sent with an empty list. That stood for one that could not be read.
  "update quotes set sent_lines = nullif(lines, '[]') where sent_at is not null",
  `update server_rows set content = json_set(
     json_remove(content, '$.lines'), '$.left_out', null,
     '$.sent_lines', iif(content ->> 'sent_at' is null, null, '' || nullif(content ->> 'lines', '[]'))
   ) where table_name = 'quotes'`,
  // A parked edit may have been laid over what was sent.
  `update quotes set sent_lines = content ->> 'sent_lines' from server_rows
   where table_name = 'quotes' and row_id = quotes.id and content ->> 'sent_at' is not null`,
  'alter table quotes drop column lines',
  "delete from unfilled where table_name = 'quotes' and column_name = 'lines'",
  "update clashes set field = 'Lines', lost_value = null where table_name = 'quotes' and field = 'lines'",
];
