-- What a Service Report holds besides its inspections.

alter table public.defects
  add column repair_photos jsonb not null default '[]',
  add column reopened_note text;

alter table public.tag_outs add column finding_ids jsonb;

create table public.ticket_summaries (
  id uuid primary key,
  ticket_id uuid not null references public.service_tickets on delete cascade,
  user_id uuid not null references public.profiles on delete cascade,
  purchase_order text,
  others_minutes integer not null,
  others_clocked_in integer not null,
  clocked_in_since timestamptz
);
create index on public.ticket_summaries (ticket_id);
call private.sync_table('ticket_summaries');

create index on public.dues (ticket_id);
create index on public.defects using gin (repair_photos jsonb_path_ops) where repair_photos <> '[]';
