-- `settled_kind` is what a template is for, and null until someone or something has said. `kind`
-- follows from it, and is the step of a ticket that the form meets: 'inspection' meets none.
alter table public.form_templates
  -- By the office. A template from before there was a choice keeps the kind that it had.
  add column chosen_kind text,
  -- By its record id in the QuickBase mapping.
  add column mapped_kind text,
  add column named_kind text,
  add column settled_kind text check (settled_kind in ('jsa', 'dvir', 'inspection', 'internal'));

update public.form_templates
set chosen_kind = kind, mapped_kind = nullif(kind, 'jsa'), settled_kind = kind;

update private.synced_tables
set overrides = overrides || '{"chosen_kind": null, "mapped_kind": null, "named_kind": null}'
where name = 'form_templates';

-- The twin of `stepOf` in src/shared/forms/kinds.ts.
create function private.step_of(settled_kind text) returns text
language sql immutable set search_path = ''
as $$ select case when settled_kind in ('jsa', 'dvir') then settled_kind else 'inspection' end $$;

create function private.settle_template_kind() returns trigger
language plpgsql set search_path = ''
as $$
begin
  -- Of the office and the mapping, the one that spoke last is heard.
  if new.mapped_kind is distinct from old.mapped_kind then
    new.chosen_kind := new.mapped_kind;
  end if;
  new.settled_kind := coalesce(new.chosen_kind, new.named_kind);
  new.kind := private.step_of(new.settled_kind);
  return new;
end
$$;

create trigger settle_kind before insert or update on public.form_templates
for each row execute function private.settle_template_kind();

create function private.choose_template_kind(row_id uuid, fields jsonb, base_version integer)
returns integer
language plpgsql set search_path = ''
as $$
declare
  row_version integer;
begin
  perform private.require_admin();
  if fields ->> 'settled_kind' is null then
    perform private.refuse('Say what kind of form this is.');
  end if;

  update public.form_templates set chosen_kind = fields ->> 'settled_kind'
  where id = row_id
  returning version into row_version;
  if not found then
    perform private.refuse('The server has no such template.');
  end if;
  return row_version;
end
$$;

insert into private.operation_kinds (kind, format, handler)
values ('template.set_kind', 1, 'choose_template_kind');

-- A submission keeps the kind that its template had. One made before that was settled waits for it.
alter table public.form_submissions add column settled_kind text;
alter table public.form_submissions disable trigger user;
update public.form_submissions set settled_kind = template_kind;
alter table public.form_submissions enable trigger user;
create index on public.form_submissions (template_id) where settled_kind is null;

create function private.derive_submission_kind() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  template public.form_templates;
  taken_for text := private.step_of(new.template ->> 'kind');
begin
  select * into template from public.form_templates where quickbase_record_id::text = new.template_id;
  new.settled_kind := template.settled_kind;
  -- A tablet can have a template straight from QuickBase before this server does.
  new.template_kind := coalesce(template.kind, taken_for);
  new.flags := private.with_flags(
    array_remove(new.flags, 'other_kind'),
    array[case when taken_for not in ('inspection', new.template_kind) then 'other_kind' end]
  );
  return new;
end
$$;

-- Named to fire after `derive`.
create trigger derive_kind before insert or update of settled_kind on public.form_submissions
for each row execute function private.derive_submission_kind();

create function private.pass_kind_to_waiting_forms() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.form_submissions set settled_kind = new.settled_kind
  where template_id = new.quickbase_record_id::text and settled_kind is null;
  return null;
end
$$;

create trigger pass_kind_on after insert or update on public.form_templates
for each row execute function private.pass_kind_to_waiting_forms();

create or replace function private.keep_submission_unchanged() returns trigger
language plpgsql set search_path = ''
as $$
declare
  -- Only what was unknown when it arrived is filled in: a reference that was set aside, or its kind.
  fillable text[] := private.keys_of(old.unknown_refs) || 'unknown_refs'::text
    || case when old.settled_kind is null then array['settled_kind', 'template_kind', 'flags'] end;
begin
  if tg_op = 'DELETE' or to_jsonb(new) - fillable <> to_jsonb(old) - fillable then
    perform private.refuse('A submitted form cannot be changed or deleted.');
  end if;
  return new;
end
$$;

-- The twin of `ticketProgress` in src/shared/tickets/progress.ts. It counts the caller's own work.
create or replace function private.missing_ticket_work(ticket uuid) returns text[]
language sql stable set search_path = ''
as $$
  with cards as (
    select clock_out from public.time_cards
    where ticket_id = ticket and user_id = auth.uid() and voided_at is null
  ),
  -- A tablet that took a form for a JSA let its user complete the ticket and drive off. That
  -- completion stands, and the form is flagged `other_kind`.
  steps as (
    select unnest(array[
      template_kind,
      case when private.current_operation() is not null then template ->> 'kind' end
    ]) as step
    from public.form_submissions
    where ticket_id = ticket and user_id = auth.uid()
  )
  select array_remove(
    array[
      case
        when not exists (select from cards) then 'a time card'
        when exists (select from cards where clock_out is null) then 'a clock-out'
      end,
      case when not exists (select from steps where step = 'jsa') then 'a JSA' end,
      case when not exists (select from steps where step = 'dvir') then 'a DVIR' end
    ],
    null
  )
$$;

revoke all on all routines in schema private from public;
grant execute on all routines in schema private to service_role;
