-- A quote's lines and their charges become rows. The list stays only as the copy that was sent.

alter table public.quotes rename column lines to sent_lines;
alter table public.quotes
  drop constraint quotes_lines_check,
  alter column sent_lines drop not null,
  alter column sent_lines drop default,
  add column left_out jsonb;

create table public.quote_lines (
  id uuid primary key,
  quote_id uuid not null references public.quotes,
  key uuid not null,
  place integer not null default 0,
  finding jsonb,
  title text not null,
  description text,
  work text,
  is_void boolean not null default false
);
create index on public.quote_lines (quote_id);
call private.sync_table('quote_lines');

create table public.quote_charges (
  id uuid primary key,
  line_id uuid not null references public.quote_lines,
  key uuid not null,
  place integer not null default 0,
  label text not null,
  item text,
  quantity bigint not null,
  price bigint not null,
  is_taxable boolean not null default false,
  is_void boolean not null default false
);
create index on public.quote_charges (line_id);
call private.sync_table('quote_charges');
